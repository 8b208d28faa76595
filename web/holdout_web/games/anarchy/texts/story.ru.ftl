## Days

anarchy-story-dawn = День { $day }. { $card }
    .first = День { $day }. Власть покинула город.
anarchy-story-ended-early = День заканчивается досрочно.
anarchy-story-ended = В город приходит помощь. { $n ->
        [0] Поздравлять некого.
        [1] Побеждает { $all }.
       *[other] Побеждают { $all }.
    }
anarchy-story-arrived = { $who } входит в город в лохмотьях.
anarchy-story-at-the-gates = { $who } в пути и придёт на рассвете.
anarchy-story-found-rags = { $who } находит, чем прикрыться.
anarchy-story-alms = { $who } беднее всех и находит конверт: ${ $amount }.
anarchy-story-warded = { $who } под защитой: беда проходит мимо.
anarchy-story-found = { $who } получает карту «{ $card }».
anarchy-story-rumoured = Говорят, { $who } прячет карту «{ $card }».
anarchy-story-spoiled = { $who } теряет часть запасов: { $card }.
anarchy-story-stolen = { $who } замечает пропажу: { $card }.
anarchy-story-earned = { $who } получает ${ $amount }.
anarchy-story-charged = { $who } теряет ${ $amount }.
anarchy-story-sated = { $who } сегодня обходится без своих запасов.
anarchy-story-glimpsed = { $who } замечает, что { $whom } прячет карту «{ $card }».

## Food, health and homes

anarchy-story-ate = { $who } подкрепляется: { $card }.
    .shared = { $who } ест и угощает. За столом также { $all }.
    .served = { $who } угощает, { $all } { $n ->
        [1] ест
       *[other] едят
    }.
anarchy-story-invited = { $who } приглашает: «{ $whom }, приходите ужинать».
anarchy-story-snacked = { $who } съедает ночью лишнюю порцию: { $card }.
anarchy-story-went-hungry = { $who } ложится спать без ужина.
anarchy-story-indulged = { $who } утоляет потребность: { $card }.
anarchy-story-craved = { $who } мучается: потребность не утолена ({ $card }).
anarchy-story-wounded = { $who } получает рану.
anarchy-story-gravely-wounded = { $who } получает тяжёлую рану: медик нужен до завтрашнего вечера.
anarchy-story-fell-ill = { $who } заболевает: вылечиться нужно до вечера { $day }-го дня.
anarchy-story-recovered = { $who } идёт на поправку.
anarchy-story-died =
    .hunger = { $who } умирает от голода.
    .wounds = { $who } умирает от ран.
    .illness = { $who } умирает от болезни.
    .killed = { $who } погибает. Убийца — { $by }.
anarchy-story-inherited = { $whom } оставляет наследство: { $goods }. Его получает { $who }.
anarchy-story-did-heal = { $who } перевязывает рану. { $whom } чувствует себя лучше.
    .own = { $who } перевязывает себе рану.
anarchy-story-did-cure = { $who } берётся за лечение, и { $whom } выздоравливает.
    .own = { $who } принимает лекарство и выздоравливает.
anarchy-story-upkeep-missed = { $who } не платит за жильё ({ $days }-й день из 3).
    .forgiven = { $who } не платит за жильё.
anarchy-story-arrears-paid = { $who } гасит долг за жильё.
anarchy-story-home-taken = { $who } теряет жильё за долги: { $card }.
anarchy-story-moved-in = { $who } и { $whom } теперь живут вместе. Адрес: { $card }.
anarchy-story-moved-out = { $who } и { $whom } разъезжаются.
anarchy-story-crowded-out = { $who } съезжает: места больше нет.
anarchy-story-dressed = { $who } переодевается: { $card }.
anarchy-story-rehoused = { $who } переезжает: { $card }.

## Trade and work

anarchy-story-shown = { $who } показывает всем карту «{ $card }».
anarchy-story-shown-to = { $who } показывает карту «{ $card }». Видит её только { $whom }.
anarchy-story-bought = { $who } покупает карту «{ $card }».
anarchy-story-sold = { $who } продаёт { $count ->
        [1] карту «{ $card }»
       *[other] карты «{ $card }» ×{ $count }
    } за ${ $amount }.
anarchy-story-lottery = { $who } играет в лотерею.
    .seen = { $who } вытягивает в лотерее карту «{ $card }».
anarchy-story-traded = { $who } и { $whom } ударяют по рукам.
    .terms = Обмен. { $who } отдаёт: { $give }. { $whom } — в ответ: { $want }.
    .gift = { $whom } получает подарок: { $give }. Дарит { $who }.
    .alms = { $who } получает подарок: { $want }. Дарит { $whom }.
    .paid = { $whom } получает плату: { $give }. Платит { $who }.
    .charged = { $who } получает плату: { $want }. Платит { $whom }.
anarchy-story-agreed = { $who } предлагает, { $by } соглашается. Ждём остальных.
anarchy-story-declined = { $who } предлагает { $deed ->
        [trade] обмен
        [ally] союз
        [move_in] съехаться
        [take_in] съехаться
        [raid] налёт
        [expel] исключить союзника
        [works] общее дело
       *[other] сделку
    }, но { $by } отказывается.
    .yours = { $by } вам отказывает.
    .bot = { $by } вам отказывает: «{ $line }»
anarchy-story-withdrawn = { $who } отзывает предложение.
anarchy-story-fell-through = { $who } предлагает сделку, но она срывается: условия уже не выполнить.
anarchy-story-lacked = { $who } и { $whom } не могут взяться за дело: нужна карта «{ $card }».
anarchy-story-allied = { $who } и { $whom } основывают союз «{ $alliance }».
anarchy-story-joined = { $who } вступает в союз «{ $alliance }».
anarchy-story-left = { $who } выходит из союза «{ $alliance }».
anarchy-story-expelled = { $who } вылетает из союза «{ $alliance }»: так решило большинство.
anarchy-story-works-started = { $all } { $n ->
        [1] запускает
       *[other] запускают
    } производство: { $card }.
anarchy-story-works-stopped = Производство закрывается: { $card } ({ $all }).
anarchy-story-produced = { $works } выдаёт товар: { $card } ×{ $count }.
anarchy-story-did-fix-works = { $who } ремонтирует производство. Заказчик — { $whom }.
    .own = { $who } ремонтирует своё производство.
anarchy-story-did-fix-weapon = { $who } чинит оружие. Заказчик — { $whom }.
    .own = { $who } чинит своё оружие.

## Fights

anarchy-story-attacked = { $where ->
        [home] { $who } ломится в дом, где живёт { $whom }.
       *[person] { $who } нападает на улице. Жертва — { $whom }.
    }
anarchy-story-threatened = { $who } угрожает: «{ $whom }, откупайтесь или деритесь!»
    .work = { $who } угрожает: «{ $whom }, работайте или деритесь!»
anarchy-story-called-off = { $who } и { $whom } так и не дерутся.
anarchy-story-gave-in = { $who } уступает.
anarchy-story-defied = { $who } принимает бой.
anarchy-story-sided = { $who } и { $whom } дерутся плечом к плечу.
anarchy-story-stood-aside = { $who } остаётся в стороне.
anarchy-story-out-of-time = { $who } не успевает ответить.
anarchy-story-fought = { $who } побеждает: { $ours } против { $theirs }. { $whom } проигрывает.
    .repelled = { $whom } даёт отпор: { $theirs } против { $ours }. { $who } проигрывает.
    .tie = { $who } и { $whom } расходятся вничью: { $ours } против { $theirs }.
anarchy-story-broke = { $all } { $n ->
        [1] ломает
       *[other] ломают
    } в бою оружие.
anarchy-story-plundered = { $whom } теряет { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }. Добычу уносит { $who }.
    .seen = { $who } уносит добычу: { $goods }. В убытке — { $whom }.
anarchy-story-forced = { $who } работает под угрозой. { $whom } платит ${ $amount }.
anarchy-story-could-not-help = { $who } ничем не может помочь, и { $whom } уходит ни с чем.
anarchy-story-raided = Союз «{ $alliance }» берёт банк: { $ours } против { $theirs }!
    .failed = Союз «{ $alliance }» идёт на банк и проигрывает: { $ours } против { $theirs }.
anarchy-story-forfeited = { $who } отдаёт банку: { $goods }.
anarchy-story-looted = { $who } что-то выносит из банка.
    .seen = { $who } выносит из банка карту «{ $card }».

## The master

anarchy-story-master-priced = Ведущий назначает цену: { $card } — ${ $amount }.
anarchy-story-master-unpriced = Ведущий возвращает обычную цену: { $card }.
anarchy-story-master-decreed = Ведущий выбирает событие на завтра.
anarchy-story-master-paused = Ведущий останавливает часы.
anarchy-story-master-resumed = Ведущий пускает часы.
anarchy-story-master-moved = Ведущий передаёт: { $goods }. Отдаёт { $who }, получает { $whom }.
anarchy-story-master-treated = Решение ведущего: { $who } — { $wounds ->
        [1] с раной
        [2] с тяжёлой раной
       *[0] без ран
    }, { $ill ->
        [true] болеет
       *[false] не болеет
    }.

## What bots say

anarchy-remark-not-today = Нет уж, не сегодня
anarchy-remark-no-fool = Ищите дураков в другом месте
anarchy-remark-think-again = Придумаете что получше — приходите
anarchy-remark-grudge = Это за прошлый раз
anarchy-remark-my-people = Своих в обиду не даю
anarchy-remark-nothing-personal = Ничего личного. Есть всем хочется
anarchy-remark-not-scared = Меня так просто не запугать
anarchy-remark-choke-on-it = Ваша взяла. Но память у меня хорошая

## Refusals

anarchy-refusal-above-the-ceiling = Еду нельзя продавать дороже предельной цены: ${ $price }.
anarchy-refusal-alliance-is-full = В союзе может быть не больше { $limit } { $limit ->
        [one] человека
        [few] человек
       *[many] человек
    }.
anarchy-refusal-already-allies = Вы уже в одном союзе.
anarchy-refusal-already-fed = Сегодня вы уже поели.
anarchy-refusal-already-neighbours = Вы уже живёте вместе.
anarchy-refusal-at-stake-in-a-fight = Это на кону в бою: до его конца трогать нельзя.
anarchy-refusal-attacked-enough-today = Вы или ваши люди сегодня уже нападали на этого игрока.
anarchy-refusal-bad-amount = Такая сумма не подходит.
anarchy-refusal-bank-buys-no-food = Банк не покупает еду.
anarchy-refusal-below-the-starting-price = Банк не продаёт дешевле, чем покупает: ${ $price }.
anarchy-refusal-cannot-be-used = Эту карту так не использовать.
anarchy-refusal-card-not-held = У вас нет нужных карт.
anarchy-refusal-clock-is-as-asked = Часы уже переключены.
anarchy-refusal-done-for-today = Вы уже легли спать. Сегодня можно только отвечать другим.
anarchy-refusal-empty-offer = В предложении ничего нет.
anarchy-refusal-enough-for-one-day = На сегодня всё: ходов в день не больше { $limit }.
anarchy-refusal-forced-until-dawn = Вы уступили, так что до рассвета придётся работать.
anarchy-refusal-free-among-allies = Для союзников и соседей работа бесплатна.
anarchy-refusal-has-other-neighbours = Перед переездом нужно разъехаться с нынешними соседями.
anarchy-refusal-householder-decides = Платить ли за жильё, решает только его владелец.
anarchy-refusal-knowledge-is-not-for-sale = Знания не продаются и не передаются.
anarchy-refusal-lives-with-another = Сначала нужно съехать.
anarchy-refusal-lottery-is-closed = Сегодня лотереи нет.
anarchy-refusal-may-not-kill = Убить можно лишь уже раненого и только при перевесе от 11.
anarchy-refusal-more-than-your-share = Ваша доля — { $limit } { $limit ->
        [one] карта
        [few] карты
       *[many] карт
    }.
anarchy-refusal-no-alliance = Для этого нужен союз.
anarchy-refusal-no-clothes = Без одежды сидят дома и общаются только с союзниками и соседями.
anarchy-refusal-no-food = Вам нечем кормить.
anarchy-refusal-food-for-a-meal = Еду на еду меняют обычным обменом.
anarchy-refusal-no-neighbours = У вас нет соседей.
anarchy-refusal-no-prizes-left = В лотерее ничего не осталось.
anarchy-refusal-no-production = У вас нет производства.
anarchy-refusal-no-room = В этом жилье нет свободных мест.
anarchy-refusal-no-such-production = Такого производства нет.
anarchy-refusal-no-way-in = В город больше никого не пускают.
anarchy-refusal-nobody-there = Этого игрока нет в городе.
anarchy-refusal-not-an-ally = Этот игрок не в вашем союзе.
anarchy-refusal-not-done-yet = Вы и так не спите.
anarchy-refusal-not-during-a-fight = Нельзя, пока с вашей или с их стороны кто-то дерётся.
anarchy-refusal-not-enough-money = Нужно ${ $price }, а у вас меньше.
anarchy-refusal-not-food = Это не еда.
anarchy-refusal-not-in-sight = Закрытые карты тянут вслепую.
anarchy-refusal-not-on-the-ballot = Это событие сейчас выбрать нельзя.
anarchy-refusal-not-started-yet = Первый день ещё не начался.
anarchy-refusal-not-that-side = На эту сторону вам встать нельзя.
anarchy-refusal-not-yours-to-do = Это не в вашей власти.
anarchy-refusal-not-yourself = Выберите кого-нибудь другого.
anarchy-refusal-nothing-owed = Долга нет.
anarchy-refusal-nothing-to-repair = Чинить нечего.
anarchy-refusal-nothing-to-treat = Лечить нечего.
anarchy-refusal-offer-is-gone = Этого предложения больше нет.
anarchy-refusal-one-alliance-each = Состоять можно только в одном союзе.
anarchy-refusal-one-production-each = Работать можно только на одном производстве.
anarchy-refusal-one-raid-a-day = Налёт — не чаще раза в день.
anarchy-refusal-one-ticket-a-day = Сегодня вы уже играли в лотерею.
anarchy-refusal-price-is-fixed = Эту цену менять нельзя.
anarchy-refusal-question-is-closed = Этот вопрос уже решён.
anarchy-refusal-raider-is-unfit = В союзе все должны быть одеты и без тяжёлых ран.
anarchy-refusal-served-today = Сегодня с этой карты уже ели, и мест больше нет.
anarchy-refusal-shop-is-closed = Сегодня лавка закрыта.
anarchy-refusal-sold-out = Этот товар только что раскупили.
anarchy-refusal-something-is-lacking = У вас нет { $card ->
        [medic] знания медицины
        [mechanic] знания механики
        [chemist] знания химии
        [first_aid_kit] аптечки
        [medicine] лекарства
        [tools] инструментов
        [glassware] посуды
       *[other] нужной карты
    }.
anarchy-refusal-stays-at-home = Без одежды на улицу не выходят: напасть можно только на дом.
anarchy-refusal-streets-are-closed = Сегодня никто не дерётся.
anarchy-refusal-too-hurt-to-attack = С тяжёлой раной нападать нельзя.
anarchy-refusal-too-hurt-to-work = С тяжёлой раной не работают.
anarchy-refusal-too-many-eaters = Мест за столом: { $limit }.
anarchy-refusal-treated-today = Рану можно лечить только раз в день.
anarchy-refusal-unknown-card = Такой карты нет.
anarchy-refusal-worthless = За это банк ничего не даст.
