## Words that stand in for a name

anarchy-the-reader = вы
    .gen = вас
    .dat = вам
    .acc = вас
    .ins = вами
anarchy-the-whole-town = весь город
    .gen = всего города
anarchy-the-bank = банк
    .gen = банка
    .dat = банку
anarchy-quoted-card = «{ $card }»
    .acc = карту «{ $card }»
    .gen = карты «{ $card }»
anarchy-food-wished = любая еда (от { $n } дн.)
    .acc = любую еду (от { $n } дн.)
    .gen = любой еды (от { $n } дн.)

## Days

anarchy-story-dawn = День { $day }. { $card }
    .first = День { $day }. Власть покинула город.
anarchy-story-ended-early = На сегодня всё, город расходится по домам.
anarchy-story-ended = Дождались: в город приходит помощь! { $n ->
        [0] Только поздравлять некого.
       *[other] { VERB($all, "Побеждает", "Побеждаете", "Побеждают") } { $all }.
    }
anarchy-story-arrived = { $who } { VERB($who, "входит", "входите", "входят") } в город в одних лохмотьях.
anarchy-story-at-the-gates = { $who } уже в пути и к рассвету { VERB($who, "будет", "будете", "будут") } в городе.
anarchy-story-found-rags = { $who } { VERB($who, "находит", "находите", "находят") }, чем прикрыться.
anarchy-story-alms = { $who } беднее всех — и { VERB($who, "находит", "находите", "находят") } под дверью ${ $amount }.
anarchy-story-warded = { CASE($who, "acc") } беда обходит стороной.
    .plain = { $who } { VERB($who, "отделывается", "отделываетесь", "отделываются") } лёгким испугом.
anarchy-story-found = { $who } { VERB($who, "получает", "получаете", "получают") } { CASE($goods, "acc") }{ $rest }.
    .also = { $who } — { CASE($goods, "acc") }
anarchy-story-rumoured = Поговаривают, что { $who } { VERB($who, "прячет", "прячете", "прячут") } { CASE($goods, "acc") }{ $rest }.
    .also = { $who } — { CASE($goods, "acc") }
anarchy-story-spoiled = Запасы тают! { CAP($who) } с тоской { VERB($who, "глядит", "глядите", "глядят") } на { CASE($goods, "acc") }{ $rest }.
    .also = { $who } — на { CASE($goods, "acc") }
anarchy-story-stolen = Обокрали! { CAP($who) } { VERB($who, "остаётся", "остаётесь", "остаются") } без { CASE($goods, "gen") }{ $rest }.
    .also = { $who } — без { CASE($goods, "gen") }
anarchy-story-earned = { $who } { VERB($who, "богатеет", "богатеете", "богатеют") } на ${ $amount }{ $rest }.
    .also = { $who } — на ${ $amount }
anarchy-story-charged = { $who } { VERB($who, "прощается", "прощаетесь", "прощаются") } с ${ $amount }{ $rest }.
    .also = { $who } — с ${ $amount }
anarchy-story-sated = { $who } сегодня { VERB($who, "может", "можете", "могут") } не думать об ужине.
anarchy-story-glimpsed = { $who } краем глаза { VERB($who, "замечает", "замечаете", "замечают") } у { CASE($whom, "gen") } { CASE($card, "acc") }.
    .plain = { $who } краем глаза { VERB($who, "замечает", "замечаете", "замечают") }, что { $whom } { VERB($whom, "прячет", "прячете") } { CASE($card, "acc") }.

## Food, health and homes

anarchy-story-ate = { $who } { VERB($who, "налегает", "налегаете", "налегают") } на { CASE($goods, "acc") }{ $rest }.
    .also = { $who } — на { CASE($goods, "acc") }
    .leftovers = { $who } { VERB($who, "доедает", "доедаете", "доедают") } то, что осталось на столе.
    .shared = { $who } { VERB($who, "делит", "делите") } ужин с { CASE($all, "ins") }.
    .shared-plain = { $who } { VERB($who, "накрывает", "накрываете", "накрывают") } на стол, и { $all } тут как тут.
    .served = { $who } { VERB($who, "подкармливает", "подкармливаете", "подкармливают") } { CASE($all, "acc") }.
    .served-plain = { $who } { VERB($who, "угощает", "угощаете", "угощают") }, а { $all } и не { VERB($all, "отказывается", "отказываетесь", "отказываются") }.
anarchy-story-invited = { $who } { VERB($who, "зовёт", "зовёте") } { CASE($whom, "acc") } ужинать.
    .plain = { $who } { VERB($who, "зовёт", "зовёте") }: «{ $whom }, приходите ужинать!»
anarchy-story-snacked = { $who } среди ночи { VERB($who, "подъедает", "подъедаете", "подъедают") } { CASE($card, "acc") }.
anarchy-story-went-hungry = { $who } { VERB($who, "ложится", "ложитесь", "ложатся") } спать на пустой желудок.
anarchy-story-indulged = { $who } втихаря { VERB($who, "приканчивает", "приканчиваете", "приканчивают") } { CASE($card, "acc") }. Отпустило.
anarchy-story-craved = { $who } { VERB($who, "лезет", "лезете", "лезут") } на стену без { CASE($card, "gen") }.
anarchy-story-wounded = { $who } теперь { VERB($who, "ходит", "ходите", "ходят") } в бинтах.
anarchy-story-gravely-wounded = { $who } { VERB($who, "истекает", "истекаете", "истекают") } кровью. Медик нужен до завтрашнего вечера!
    .harmless = { $who } { VERB($who, "получает", "получаете", "получают") } тяжёлую рану.
anarchy-story-fell-ill = { $who } { VERB($who, "заболевает", "заболеваете", "заболевают") }. Вылечиться надо до вечера { $day }-го дня.
    .harmless = { $who } { VERB($who, "заболевает", "заболеваете", "заболевают") }, но помощь придёт раньше, чем болезнь убьёт.
anarchy-story-recovered = { $who } { VERB($who, "идёт", "идёте", "идут") } на поправку.
anarchy-story-died =
    .hunger = { $who } { VERB($who, "умирает", "умираете", "умирают") } от голода.
    .wounds = { $who } { VERB($who, "умирает", "умираете", "умирают") } от ран.
    .illness = { $who } { VERB($who, "умирает", "умираете", "умирают") } от болезни.
    .killed = { $by } { VERB($by, "убивает", "убиваете", "убивают") } { CASE($who, "acc") }.
    .killed-plain = { $by } не { VERB($by, "знает", "знаете", "знают") } пощады, и { $who } { VERB($who, "погибает", "погибаете", "погибают") }.
anarchy-story-inherited = { $who } { VERB($who, "получает", "получаете", "получают") } в наследство от { CASE($whom, "gen") } { CASE($goods, "acc") }.
    .plain = { $whom } { VERB($whom, "оставляет", "оставляете", "оставляют") } после себя { CASE($goods, "acc") }, и { $who } { VERB($who, "прибирает", "прибираете", "прибирают") } всё к рукам.
anarchy-story-did-heal = { $who } { VERB($who, "штопает", "штопаете", "штопают") } { CASE($whom, "acc") }.
    .plain = { $who } { VERB($who, "берётся", "берётесь") } за бинты, и { $whom } { VERB($whom, "оживает", "оживаете", "оживают") } на глазах.
    .own = { $who } { VERB($who, "перевязывает", "перевязываете", "перевязывают") } себе рану.
anarchy-story-did-cure = { $who } { VERB($who, "ставит", "ставите") } { CASE($whom, "acc") } на ноги.
    .plain = { $who } { VERB($who, "берётся", "берётесь") } за лечение, и { $whom } { VERB($whom, "выздоравливает", "выздоравливаете", "выздоравливают") }.
    .own = { $who } { VERB($who, "глотает", "глотаете", "глотают") } лекарство и { VERB($who, "выздоравливает", "выздоравливаете", "выздоравливают") }.
anarchy-story-upkeep-missed = { $who } { $days ->
        [1] не { VERB($who, "платит", "платите", "платят") } за жильё. Ещё два дня — и выселят.
        [2] второй день не { VERB($who, "платит", "платите", "платят") } за жильё. Ещё день — и выселят.
       *[other] третий день не { VERB($who, "платит", "платите", "платят") } за жильё.
    }
    .forgiven = { $who } не { VERB($who, "платит", "платите", "платят") } за жильё.
anarchy-story-arrears-paid = { $who } наконец { VERB($who, "расплачивается", "расплачиваетесь", "расплачиваются") } за жильё.
anarchy-story-home-taken = Банк отбирает у { CASE($who, "gen") } { CASE($card, "acc") } за долги.
    .plain = Банку надоело ждать, и { $who } { VERB($who, "остаётся", "остаётесь") } без { CASE($card, "gen") }.
anarchy-story-moved-in = { $who } { VERB($who, "перебирается", "перебираетесь", "перебираются") } к { CASE($whom, "dat") } со всеми пожитками.
    .plain = { $who } и { $whom } теперь под одной крышей.
anarchy-story-moved-out = { $who } { VERB($who, "съезжает", "съезжаете", "съезжают") } от { CASE($whom, "gen") }.
    .plain = { $who } и { $whom } больше не соседи.
anarchy-story-crowded-out = У { CASE($whom, "gen") } стало тесно, и { $who } { VERB($who, "собирает", "собираете", "собирают") } вещи.
    .plain = В доме стало тесно, и { $who } { VERB($who, "собирает", "собираете", "собирают") } вещи.
anarchy-story-dressed = { $who } { VERB($who, "наряжается", "наряжаетесь", "наряжаются") } в { CASE($card, "acc") }.
anarchy-story-rehoused = { $who } { VERB($who, "обживает", "обживаете", "обживают") } { CASE($card, "acc") }.

## Trade and work

anarchy-story-shown = { $who } { VERB($who, "демонстрирует", "демонстрируете", "демонстрируют") } всем { CASE($goods, "acc") }.
anarchy-story-shown-to = { $who } украдкой { VERB($who, "показывает", "показываете", "показывают") } { CASE($whom, "dat") } { CASE($card, "acc") }.
    .plain = { $who } украдкой { VERB($who, "показывает", "показываете", "показывают") } { CASE($card, "acc") }, и { VERB($whom, "видит", "видите") } это только { $whom }.
anarchy-story-bought = { $who } { $v ->
        [0] { VERB($who, "уносит", "уносите") } из лавки
        [1] { VERB($who, "раскошеливается", "раскошеливаетесь", "раскошеливаются") } на
       *[2] { VERB($who, "покупает", "покупаете", "покупают") }
    } { CASE($goods, "acc") }.
anarchy-story-sold = { $who } { $v ->
        [0] { VERB($who, "сбывает", "сбываете", "сбывают") } банку { CASE($goods, "acc") } за ${ $amount }.
        [1] { VERB($who, "выручает", "выручаете", "выручают") } ${ $amount } за { CASE($goods, "acc") }.
       *[2] { VERB($who, "продаёт", "продаёте") } { CASE($goods, "acc") } за ${ $amount }.
    }
anarchy-story-lottery = { $who } { VERB($who, "пытает", "пытаете", "пытают") } счастья в лотерее.
    .seen = { $who } { VERB($who, "выигрывает", "выигрываете", "выигрывают") } в лотерею { CASE($goods, "acc") }.
anarchy-story-traded = { $v ->
        [0] { $who } о чём-то { VERB($who, "шепчется", "шепчетесь") } с { CASE($whom, "ins") }. Похоже, сторговались.
        [1] { $who } { VERB($who, "проворачивает", "проворачиваете", "проворачивают") } с { CASE($whom, "ins") } какое-то дельце.
       *[2] { $who } { VERB($who, "ударяет", "ударяете", "ударяют") } по рукам с { CASE($whom, "ins") }.
    }
    .plain = { $who } и { $whom } о чём-то сторговались.
    .terms = { $who } { VERB($who, "отдаёт", "отдаёте") } { CASE($whom, "dat") } { CASE($give, "acc") } за { CASE($want, "acc") }.
    .terms-plain = { $who } { VERB($who, "выкладывает", "выкладываете", "выкладывают") } { CASE($give, "acc") }, а { $whom } взамен — { CASE($want, "acc") }.
    .gift = { $who } { VERB($who, "вручает", "вручаете") } { CASE($whom, "dat") } { CASE($give, "acc") }.
    .gift-plain = { $who } { VERB($who, "раскошеливается", "раскошеливаетесь", "раскошеливаются") }, и { $whom } { VERB($whom, "получает", "получаете", "получают") } { CASE($give, "acc") }.
    .alms = { $who } { VERB($who, "выпрашивает", "выпрашиваете", "выпрашивают") } у { CASE($whom, "gen") } { CASE($want, "acc") }.
    .alms-plain = { $who } { VERB($who, "выпрашивает", "выпрашиваете", "выпрашивают") } { CASE($want, "acc") }, и { $whom } не { VERB($whom, "может", "можете") } отказать.
    .paid = { $who } { VERB($who, "отдаёт", "отдаёте") } { CASE($whom, "dat") } за это { CASE($give, "acc") }.
    .paid-plain = { $who } { VERB($who, "выкладывает", "выкладываете", "выкладывают") } за это { CASE($give, "acc") }, так что { $whom } не внакладе.
    .charged = { $who } { VERB($who, "берёт", "берёте") } за это с { CASE($whom, "gen") } { CASE($want, "acc") }.
    .charged-plain = { $who } { VERB($who, "просит", "просите") } за это { CASE($want, "acc") }, и { $whom } { VERB($whom, "раскошеливается", "раскошеливаетесь", "раскошеливаются") }.
anarchy-story-agreed = { $by } не против. Дело за остальными.
anarchy-story-declined = { $who } { VERB($who, "предлагает", "предлагаете", "предлагают") } { $deed ->
        [trade] обмен
        [ally] союз
        [move_in] съехаться
        [take_in] съехаться
        [raid] взять банк
        [expel] выгнать союзника
        [works] общее дело
       *[other] сделку
    }, но { $by } { $v ->
        [0] ни в какую
        [1] только { VERB($by, "отмахивается", "отмахиваетесь", "отмахиваются") }
       *[2] { VERB($by, "воротит", "воротите", "воротят") } нос
    }.
    .yours = { $by } вам отказывает.
    .unable = { $who } { VERB($who, "предлагает", "предлагаете") } сделку, но { $by } не { VERB($by, "может", "можете") } её принять.
anarchy-story-withdrawn = { $who } { VERB($who, "идёт", "идёте") } на попятную.
anarchy-story-fell-through = У { CASE($who, "gen") } срывается сделка: обещанного уже не выполнить.
    .plain = { $who } { VERB($who, "остаётся", "остаётесь") } без сделки: обещанного уже не выполнить.
anarchy-story-lacked = { $who } и { $whom } взялись было за дело, да куда же без { CASE($card, "gen") }.
anarchy-story-allied = { $who } и { $whom } теперь заодно. Встречайте союз «{ $alliance }»!
anarchy-story-joined = { $who } { VERB($who, "прибивается", "прибиваетесь", "прибиваются") } к союзу «{ $alliance }».
anarchy-story-left = { $who } { VERB($who, "хлопает", "хлопаете", "хлопают") } дверью и { VERB($who, "уходит", "уходите") } из союза «{ $alliance }».
anarchy-story-expelled = { CASE($who, "acc") } с треском выгоняют из союза «{ $alliance }».
    .plain = { $who } с треском { VERB($who, "вылетает", "вылетаете", "вылетают") } из союза «{ $alliance }».
anarchy-story-works-started = { $all } { VERB($all, "запускает", "запускаете", "запускают") } { CASE($card, "acc") }.
anarchy-story-works-stopped = { $all } { VERB($all, "сворачивает", "сворачиваете", "сворачивают") } дело: { $card } больше не работает.
anarchy-story-works-left = { $who } { VERB($who, "выходит", "выходите") } из дела, но { $card } работает дальше.
anarchy-story-produced = { $n ->
        [1] { $works } выдаёт
       *[other] Конкуренты наперегонки выдают
    } за день { CASE($goods, "acc") }.
anarchy-story-did-fix-works = { $who } { VERB($who, "налаживает", "налаживаете", "налаживают") } { CASE($whom, "dat") } производство.
    .plain = { $who } { VERB($who, "берётся", "берётесь") } за инструменты, и { $whom } снова при деле.
    .own = { $who } { VERB($who, "налаживает", "налаживаете", "налаживают") } своё производство.
anarchy-story-did-fix-weapon = { $who } { VERB($who, "чинит", "чините") } { CASE($whom, "dat") } оружие.
    .plain = { $who } { VERB($who, "берётся", "берётесь") } за инструменты, и { $whom } снова при оружии.
    .own = { $who } { VERB($who, "чинит", "чините") } своё оружие.

## Fights

anarchy-story-attacked = { $who } { $v ->
        [0] { VERB($who, "подкарауливает", "подкарауливаете", "подкарауливают") } { CASE($whom, "acc") } в подворотне.
        [1] средь бела дня { VERB($who, "набрасывается", "набрасываетесь", "набрасываются") } на { CASE($whom, "acc") }.
       *[2] { VERB($who, "подстерегает", "подстерегаете", "подстерегают") } { CASE($whom, "acc") } за углом.
    }
    .plain = { $whom } { VERB($whom, "выходит", "выходите") } на улицу, а там уже { VERB($who, "поджидает", "поджидаете", "поджидают") } { $who }.
    .home = { $who } { VERB($who, "ломится", "ломитесь") } к { CASE($whom, "dat") } в дом.
    .home-plain = { $who } { VERB($who, "ломится", "ломитесь") } в дом, где { VERB($whom, "живёт", "живёте") } { $whom }.
anarchy-story-threatened = { $who } { VERB($who, "наезжает", "наезжаете", "наезжают") } на { CASE($whom, "acc") }: «Делись, а то хуже будет!»
    .plain = { $who } { VERB($who, "грозит", "грозите") }: «{ $whom }, делись, а то хуже будет!»
    .work = { $who } { VERB($who, "наезжает", "наезжаете", "наезжают") } на { CASE($whom, "acc") }: «За работу, а то хуже будет!»
    .work-plain = { $who } { VERB($who, "грозит", "грозите") }: «{ $whom }, за работу, а то хуже будет!»
anarchy-story-called-off = { $who } и { $whom } так и не подрались.
anarchy-story-gave-in = { $who } { VERB($who, "решает", "решаете", "решают") } не связываться.
anarchy-story-defied = { $who } { VERB($who, "засучивает", "засучиваете", "засучивают") } рукава.
anarchy-story-sided = { $who } { VERB($who, "встаёт", "встаёте", "встают") } горой за { CASE($whom, "acc") }.
    .plain = { $whom } не в одиночестве: на подмогу { VERB($who, "спешит", "спешите", "спешат") } { $who }.
anarchy-story-stood-aside = { $who } { VERB($who, "делает", "делаете", "делают") } вид, что ничего не { VERB($who, "видит", "видите", "видят") }.
anarchy-story-out-of-time = { $who } слишком долго { VERB($who, "думает", "думаете", "думают") }.
anarchy-story-fought = { $who } { $v ->
        [0] { VERB($who, "задаёт", "задаёте") } { CASE($whom, "dat") } трёпку
        [1] { VERB($who, "кладёт", "кладёте") } { CASE($whom, "acc") } на лопатки
       *[2] { VERB($who, "одолевает", "одолеваете", "одолевают") } { CASE($whom, "acc") }
    }, { $ours } против { $theirs }.
    .plain = { $who } { VERB($who, "берёт", "берёте") } верх, { $ours } против { $theirs }, а { $whom } { VERB($whom, "глотает", "глотаете", "глотают") } пыль.
    .repelled = { $whom } { VERB($whom, "даёт", "даёте") } { CASE($who, "dat") } сдачи, { $theirs } против { $ours }.
    .repelled-plain = { $whom } { VERB($whom, "даёт", "даёте") } сдачи, { $theirs } против { $ours }, и { $who } { VERB($who, "уносит", "уносите") } ноги.
    .tie = { $who } и { $whom } только зря намяли друг другу бока, { $ours } против { $theirs }.
anarchy-story-broke = { CAP($who) } сгоряча { VERB($who, "ломает", "ломаете", "ломают") } оружие.
anarchy-story-plundered = { $who } { VERB($who, "уносит", "уносите") } у { CASE($whom, "gen") } { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }.
    .plain = { $who } { VERB($who, "прихватывает", "прихватываете", "прихватывают") } { $count } { $count ->
            [one] карту
            [few] карты
           *[many] карт
        }, а { $whom } { VERB($whom, "считает", "считаете", "считают") } убытки.
    .seen = { $who } { VERB($who, "отбирает", "отбираете", "отбирают") } у { CASE($whom, "gen") } { CASE($goods, "acc") }.
    .seen-plain = { $who } { VERB($who, "прихватывает", "прихватываете", "прихватывают") } { CASE($goods, "acc") }, а { $whom } { VERB($whom, "считает", "считаете", "считают") } убытки.
    .nothing = { $who } { VERB($who, "обшаривает", "обшариваете", "обшаривают") } { CASE($whom, "acc") }, а взять-то и нечего.
    .nothing-plain = { $whom } { VERB($whom, "выворачивает", "выворачиваете", "выворачивают") } пустые карманы, и { $who } { VERB($who, "уходит", "уходите") } ни с чем.
anarchy-story-forced = { $who } из-под палки { VERB($who, "работает", "работаете", "работают") } на { CASE($whom, "acc") } за ${ $amount }.
    .plain = { $who } { VERB($who, "работает", "работаете", "работают") } из-под палки, а { $whom } { VERB($whom, "отделывается", "отделываетесь", "отделываются") } подачкой в ${ $amount }.
anarchy-story-could-not-help = { $who } только { VERB($who, "разводит", "разводите") } руками, и { $whom } { VERB($whom, "уходит", "уходите") } ни с чем.
anarchy-story-raided = Союз «{ $alliance }» берёт банк, { $ours } против { $theirs }!
    .failed = Союз «{ $alliance }» идёт на банк и нарывается на охрану, { $ours } против { $theirs }.
anarchy-story-forfeited = Охрана вытряхивает из { CASE($who, "gen") } { CASE($goods, "acc") }.
    .plain = { $who } { VERB($who, "удирает", "удираете", "удирают") }, бросив { CASE($goods, "acc") }.
    .nothing = { $who } { VERB($who, "удирает", "удираете", "удирают") } налегке: терять всё равно нечего.
anarchy-story-looted = { $who } что-то { VERB($who, "выносит", "выносите", "выносят") } из банка под полой.
    .seen = { $who } { VERB($who, "выносит", "выносите") } из банка { CASE($goods, "acc") }.

## The master

anarchy-story-master-priced = Ведущий просит за { CASE($card, "acc") } ${ $amount }.
anarchy-story-master-unpriced = Ведущий возвращает обычную цену на { CASE($card, "acc") }.
anarchy-story-master-decreed = Ведущий выбирает событие на завтра.
anarchy-story-master-paused = Ведущий останавливает часы.
anarchy-story-master-resumed = Ведущий пускает часы.
anarchy-story-master-moved = Ведущий забирает у { CASE($who, "gen") } { CASE($goods, "acc") } и отдаёт { CASE($whom, "dat") }.
    .plain = По воле ведущего { $who } { VERB($who, "отдаёт", "отдаёте") } { CASE($goods, "acc") }, а { $whom } { VERB($whom, "забирает", "забираете", "забирают") }.
anarchy-story-master-treated = По воле ведущего { $who } теперь { $wounds ->
        [1] с раной
        [2] с тяжёлой раной
       *[0] без единой царапины
    } и { $ill ->
        [true] { VERB($who, "болеет", "болеете", "болеют") }
       *[false] не { VERB($who, "болеет", "болеете", "болеют") }
    }.


## What bots say


## Refusals

anarchy-refusal-above-the-ceiling = Еду нельзя продавать дороже предельной цены: ${ $price }.
anarchy-refusal-alliance-is-full = В союзе может быть не больше { $limit } { $limit ->
        [one] человека
        [few] человек
       *[many] человек
    }.
anarchy-refusal-already-allies = Вы уже в одном союзе.
anarchy-refusal-already-fed = Сегодня вы уже сыты.
anarchy-refusal-already-neighbours = Вы уже живёте вместе.
anarchy-refusal-at-stake-in-a-fight = Это на кону в бою: до его конца трогать нельзя.
anarchy-refusal-attacked-enough-today = Вы или ваши люди сегодня уже нападали на этого игрока.
anarchy-refusal-bad-amount = Такая сумма не подходит.
anarchy-refusal-bank-buys-no-food = Банк не покупает еду.
anarchy-refusal-below-the-starting-price = Банк не продаёт дешевле, чем покупает: ${ $price }.
anarchy-refusal-cannot-be-used = Эту карту так не использовать.
anarchy-refusal-card-not-held = Нужных карт нет.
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
anarchy-refusal-not-enough-money = Нужно ${ $price }, а столько нет.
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
anarchy-refusal-crew-is-full = За этим столом на производстве работают не больше двух человек.
anarchy-refusal-one-production-each = Работать можно только на одном производстве.
anarchy-refusal-one-raid-a-day = Налёт — не чаще раза в день.
anarchy-refusal-one-ticket-a-day = Сегодня вы уже играли в лотерею.
anarchy-refusal-price-is-fixed = Эту цену менять нельзя.
anarchy-refusal-question-is-closed = Этот вопрос уже решён.
anarchy-refusal-raider-is-unfit = В союзе все должны быть одеты и без тяжёлых ран.
anarchy-refusal-served-today = Сегодня с этой карты уже ели, и мест больше нет.
anarchy-refusal-shop-is-closed = Сегодня лавка закрыта.
anarchy-refusal-sold-out = Этого больше нет в продаже.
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
