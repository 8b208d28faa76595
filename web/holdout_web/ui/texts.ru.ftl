## Words used everywhere

list-and = { $first } и { $last }
less = Меньше
more = Больше
close = Закрыть
back = Назад
next = Дальше
done = Готово
cancel = Отмена
yes = Да
on = да
off = нет
retry = Повторить
delete = Удалить
message = Сообщение
dock = Действия
are-you-sure = Точно?
copied = Скопировано.
not-copied = Браузер не дал скопировать. Выделите текст и скопируйте сами.

## The story

story = Ход партии
story-earlier = Раньше
story-ruling = правило
story-table-own-rule = Своё правило стола, за которым приложение не следит: «{ $text }»
story-table-renamed = Замена: { $was } → { $name }.
story-table-seat-to-bot = { $who }: дальше играет бот.
story-table-seat-from-bot = { $who }: снова играет человек.
story-table-seat-moved = { $who } теперь играет с другого телефона.
    .named = { $who } теперь играет с другого телефона ({ $phone }).
story-table-left = { $who } выходит из-за стола. Пока играет бот.
story-table-removed = Хозяин стола исключает игрока: { $who }. Пока играет бот.
story-table-gone = { $who } больше не за столом. Пока играет бот.
seat-changes = Замены
    .line = День { $day }. { $line }
story-table-seat-opened = { $who }: эти карты открыли, когда игрока нельзя было спросить.
story-table-exported = Партию сохранили в файл, а в нём — секреты всех игроков.
story-table-pin-reset = { $who }: ПИН-код сброшен.
story-table-remark = { $who }: «{ $line }»
story-table-paused = Пауза.
story-table-resumed = Игра продолжается.
story-table-gap = (Здесь не хватает записи: её повредило устройство.)

## Scenes

scene = Сцена
skip = Пропустить
summary = Коротко о главном

## Codes

making-code = Готовим код…
qr-code = QR-код
copy = Скопировать
send = Отправить
