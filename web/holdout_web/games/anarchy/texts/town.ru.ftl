## Faces and alliances' names

anarchy-story-alliance-named = { $who } { VERB($who, "выводит", "выводите") } на флаге новое название: «{ $alliance }».
anarchy-refusal-no-such-portrait = Такого лица нет.
anarchy-refusal-portrait-is-taken = С таким лицом по городу уже кто-то ходит.
anarchy-refusal-alliance-name-is-empty = Сначала напишите что-нибудь на флаге.
anarchy-refusal-alliance-name-too-long = На флаг не влезет: знаков должно быть не больше { $limit }.
anarchy-refusal-alliance-name-is-taken = Так уже называется другой союз.
anarchy-refusal-alliance-name-is-unprintable = В названии не может быть переносов строки и служебных знаков.
anarchy-change-face = Сменить лицо
anarchy-faces-worn = Эти уже ходят по городу
anarchy-face = На кого вы похожи?
    .granny = Бабуля
    .punk = Панкушка
    .shopkeeper = Продавщица
    .nurse = Медсестра
    .pigtails = Отличница
    .curlers = Соседка
    .curls = Певица
    .librarian = Завуч
    .pilot = Лётчица
    .grandad = Дед
    .lad = Пацан
    .biker = Байкер
    .builder = Прораб
    .professor = Профессор
    .constable = Участковый
    .cook = Повар
    .barista = Бариста
    .clerk = Директор
    .gas-mask = Противогаз
    .saucepan = Кастрюля
    .hood = Капюшон
    .tinfoil = Фольга
    .cone = Конус
    .bear = Аниматор
    .artist = Художница
    .runner = Бегунья
    .queen = Королева
    .florist = Цветочница
    .gamer = Геймерша
    .skier = Лыжница
    .dancer = Танцовщица
    .witch = Ведьма
    .gardener = Дачница
    .reporter = Репортёрша
    .skater = Скейтер
    .sailor = Юнга
    .rocker = Рокер
    .goalie = Вратарь
    .wizard = Волшебник
    .cowboy = Ковбой
    .redhead = Рыжик
    .conjurer = Фокусник
    .viking = Викинг
    .scout = Турист
    .astronaut = Космонавт
    .frog = Лягушка
    .pirate = Пират
    .bunny = Зайка
anarchy-housemates = под одной крышей: { $who }
anarchy-name-alliance = Назвать союз
    .about = Что напишем на флаге? Увидит весь город, а знаков влезет не больше { $limit }.
    .do = Написать на флаге

## The dead

anarchy-let-the-day-pass = Пусть день идёт
anarchy-town-waits = Город ждёт, пока вы решаете
    .timed = У вас есть время до вечера
    .others = Город ждёт вестей с того света. { $who } ещё { VERB($who, "думает", "думаете", "думают") }.
anarchy-jump = Сразу к развязке

## The streets

anarchy-is-naked = без одежды
