## Names and options

refusal-unknown = Сейчас так нельзя.
refusal-name-is-empty = У игрока { $place } нет имени.
refusal-name-too-long = Игрок { $place }: в имени может быть не больше { $limit } знаков.
refusal-name-is-taken = Двух игроков зовут «{ $name }». Измените одно из имён.
refusal-name-has-control-characters = Игрок { $place }: в имя попал невидимый служебный знак. Наберите его заново.
refusal-too-few-players = У игрока { $place } нет имени. Игроков нужно не меньше { $least }: впишите имя или выберите бота.
refusal-wrong-player-count = В этой игре от { $least } до { $most } игроков, а не { $count }.
refusal-no-names-found = В этом списке нет имён. Пишите каждое с новой строки или через запятую.
refusal-too-many-names = Имён в списке: { $count }, а мест: { $most }.
refusal-unknown-game = В этой версии нет игры «{ $game }».
refusal-unknown-option = В этой версии нет правила «{ $option }».
refusal-bad-option-value = Правило «{ $option }» не может иметь значение { $value }.

## Moves

refusal-no-such-seat = Такого места нет.
refusal-malformed-move = Игра не поняла этот ход.
refusal-game-is-over = Игра окончена.
refusal-game-is-paused = Игра на паузе.
refusal-not-your-seat = На этом месте играют с другого телефона.
refusal-only-the-host-may = Это можно сделать только с главного телефона.
refusal-question-has-changed = Перед самым нажатием что-то изменилось. Взгляните ещё раз.
refusal-too-late-to-take-back = Отменять уже поздно.
refusal-wrong-pin = Неверный ПИН-код.

## Files and links

refusal-not-json = Файл не читается: в строке { $line } он обрывается или это не JSON.
refusal-too-large = Слишком большой размер: предел — { $limit_kb } КБ.
refusal-match-is-too-long = Таких длинных партий не бывает: шагов может быть не больше { $steps }, а событий — не больше { $events }.
refusal-too-many-values = Это не партия: значений здесь больше, чем { $limit }.
refusal-nested-too-deep = У данных больше { $limit } уровней вложенности.
refusal-data-is-damaged = Данные оборваны или повреждены. Попросите прислать их ещё раз.
refusal-bad-field = В поле «{ $field }» неверное или пропущенное значение ({ $problem }).
refusal-not-a-save = Это не сохранённая партия Holdout.
refusal-save-from-newer-version = Партию сохранила более новая версия Holdout (версия формата или правил { $version }, а здесь { $known }). Обновите приложение. Сохранение не тронуто.
refusal-save-is-damaged = Сохранение повреждено так, что его не открыть.
refusal-storage-is-refused = Браузер не даёт прочитать сохранённые партии.
refusal-other-rules = Партию играли по правилам версии { $saved }, а в приложении версия { $current }, поэтому повторить её по ходам нельзя.
refusal-replay-differs = Запись партии не сходится на ходе { $move }.
refusal-match-is-unfinished = Повтор есть только у законченной партии.
