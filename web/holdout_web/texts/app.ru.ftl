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

## Starting

boot-loading = Готовим игру…
boot-failed = Игра не запустилась. Для первого запуска нужны связь и свежий браузер. Сохранённые партии целы.
boot-needs-script = Для Holdout нужен JavaScript.
resuming = Возвращаемся к партии…
something-broke = В приложении что-то пошло не так. Партия цела.
page-broke = Не получилось показать этот экран. Сама партия цела.

## Home

tagline = Игры на выживание. Связь не нужна.
continue = Продолжить: { $game }
play = Играть
learn = Научиться
reference = Правила
join = Подключиться
invite = Позвать друзей
install = На экран «Домой»
offline-ready = Можно играть в авиарежиме
offline-pending = Готовимся к игре без связи…
offline-unavailable = Без связи пока не откроется: не отключайтесь
update-ready = Готова новая версия.
update-now = Обновить
add-to-home-why = Если неделю не заходить на сайт, Safari сотрёт его вместе с партиями. С экрана «Домой» приложение никуда не денется и откроется без связи.
add-to-home-share = В Safari нажмите «Поделиться».
add-to-home-add = Выберите «На экран „Домой“».
add-to-home-open = Один раз откройте приложение оттуда, пока есть связь. Партии у него свои, отдельно от Safari.

## Setting up

who-plays = Кто играет?
    .about = От { $least } до { $most } игроков
player-number = Игрок { $number }
player-kind = Игрок { $number }: человек или бот
person = Человек
bot = Бот
bot-of-level = Бот: { $level }
add-bot = Добавить бота
no-room-for-a-bot = Все места заняты.
bot-names = Ада, Болт, Винтик, Гайка, Диод, Ёжик, Жужа, Зум, Искра, Клёпа, Люмен, Мотя, Нолик, Омик, Пиксель, Реле
deal = Раздать
rules = Дополнения и правила
usual-rules = Обычные правила
presets = Наборы правил
table-habits = За этим столом
organiser-decides = Решает организатор
    .about = Правила меняются без голосования, как на турнире.
pins = ПИН-код у каждого
    .about = На общем телефоне карты откроются только после четырёх цифр их владельца.
at-random = Случайно
pick-these = Выбрать: { $count }
vote = Предложение
vote-how = Предложить может любой: нажмите на правило, а решит большинство.
vote-on-preset = Предложение: «{ $preset }»
vote-who-is-for = Кто за? Нужно голосов: { $needed }
vote-count = Подсчитать: { $ayes } за
vote-all = Все за
vote-carried = Принято: { $ayes } за, { $noes } против.
vote-lost = Большинства нет: { $ayes } за, { $noes } против. Всё остаётся как было.

## Playing

menu = Меню
menu-leave = На главный экран
    .about = Партия сохранена.
take-back = Отменить ход
taken-back = Ход отменён.
hide = Скрыть
cards-hidden = Карты скрыты.
cards-shown = { $name }, ваши карты на экране.
my-cards = Карты
whose-cards = Чьи карты показать?
    .about = Возьмите телефон в руки и нажмите на своё имя.
pass-the-phone = Телефон берёт
it-is-me = Это я, показать карты
others-look-away = Остальные не подглядывают.
got-it = Понятно
pause = Пауза
paused = Игра на паузе.
resume = Продолжить
rules-in-force = Правила этой партии
rules-broke = В правилах произошёл сбой. Партия осталась на последнем верном ходе.
export-report = Сохранить отчёт
pin-choose = Придумайте ПИН-код
pin-enter = Введите ПИН-код
pin-typed = Цифр введено: { $count } из { $total }
pin-forgotten = Сбросить ПИН-код (узнают все)
erase = Стереть
seats = Игроки
    .about = Передать место боту или новичку, вернуть его себе.
seat = Кто играет на этом месте
seat-here = Человек, на этом телефоне
seat-to-bot = Передать боту
seat-to-newcomer = Передать новому игроку
seat-hand-over = Передать
newcomer-name = Имя
on-this-phone = На этом телефоне
on-own-phone = На другом телефоне
phone-is-away = Телефон не на связи

## The story

story = Ход партии
story-earlier = Раньше
story-ruling = правило
story-table-renamed = Замена: { $was } → { $name }.
story-table-seat-to-bot = { $who }: дальше играет бот.
story-table-seat-from-bot = { $who }: снова играет человек.
story-table-seat-moved = { $who } теперь играет с другого телефона.
story-table-pin-reset = { $who }: ПИН-код сброшен.
story-table-remark = { $who }: «{ $line }»
story-table-paused = Пауза.
story-table-resumed = Игра продолжается.
story-table-gap = (Здесь не хватает записи: её повредило устройство.)

## Lessons and the reference

lesson-learner = Новичок
instruction = Что делать
lesson-of = { $number } из { $total }
lesson-follow = В этом уроке сделайте ход, о котором просит подсказка сверху.
lesson-press-next = Прочитайте подсказку сверху и нажмите «Дальше».
lessons-done = Этого хватит. Остальное объяснят подсказки по ходу игры.
search = Поиск по правилам
nothing-found = Ничего не нашлось. Попробуйте другое слово.
not-in-force = В этой партии не действует

## After the game

rematch = Реванш
replay = Повтор
replay-viewer = Чьими глазами
replay-all = Все карты открыты
replay-public = Как видели все
replay-as = Как видит { $name }
replay-back = Шаг назад
replay-on = Шаг вперёд
replay-moment = Момент партии
share = Поделиться повтором
    .about = Вся партия, вместе с именами, лежит в самой ссылке. На сервер ничего не уходит.
share-link = Отправить ссылку

## Saved games

shelf = Партии
shelf-empty = Партий пока нет. Каждая сохраняется здесь, ход за ходом.
unknown-match = Сохранённая партия
match-on = { $game } · { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
won-by = { $count ->
        [0] Без победителей
       *[other] Победа: { $names }
    }
export = Сохранить в файл
    .about = Чтобы продолжить на другом телефоне. В файле все секреты.
import = Открыть партию из файла
delete-question = Партия исчезнет с этого устройства насовсем.
wins = Победы: { $game }
    .player = Игрок
    .won = Побед
    .played = Партий
wins-forget = Очистить историю побед
wins-forget-question = Счёт побед обнулится у всех. Сохранённые партии останутся.
storage-full = На устройстве нет места, новые ходы не сохраняются. Освободите память.
storage-refused = Браузер не даёт сохранять: если закрыть страницу, новые ходы пропадут.
save-was-repaired = Часть сохранения была повреждена. Мы восстановили его из запасной копии.
opened-in-another-tab = Эта партия теперь открыта в другой вкладке.

## Settings

settings = Настройки
language = Язык
setting-theme = Оформление
    .auto = Как в системе
    .light = Светлое
    .dark = Тёмное
setting-pace = Скорость ботов
    .slow = Низкая
    .normal = Обычная
    .fast = Высокая
setting-sound = Звуки
    .about = Только для того, что и так видят все.
setting-vibration = Вибрация
    .about = Когда ваш ход на подключённом телефоне.
setting-speech = Читать события вслух
    .about = Только общие события, голосом самого устройства.
no-voice = На устройстве нет русского голоса, работающего без сети.
setting-hints = Подсказки
    .about = Одна фраза, когда игрок встречает что-то впервые.
setting-auto-pass = Пасовать за меня, если ходов нет
    .about = На личном телефоне, после паузы, которая вас не выдаст.
setting-second-thoughts = Секунда на раздумье
    .about = На подключённых телефонах ход уходит не сразу, и его можно отменить.
credits = О приложении
    .about = «За бортом!» (Lifeboat) — игра Джеффа Сиадека. Это неофициальная версия, со своими текстами и рисунками.
        Значки: game-icons.net, авторы Lorc, Delapouite и другие (CC BY 3.0), и Lucide (ISC).
        Шрифты: Nunito, Yeseva One и Russo One (SIL Open Font License).
        Работает на Pyodide и PyScript. Всё, что вы вводите, остаётся на ваших телефонах.
version = Версия { $version }
link-phones = Связать телефоны
    .about = У каждого свои карты. Нужен общий Wi-Fi или точка доступа, интернет не нужен.
servers = Игра на расстоянии
    .about = Свои серверы STUN или TURN.
pack = Карты
pack-own = Свои карты
pack-built-in = Встроенные карты
