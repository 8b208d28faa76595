lifeboat-shot-you = вы
lifeboat-shot-role = { $mine ->
        [true] Вы — { FORM($who) }.
       *[false] { $player } — { FORM($who) }.
    }
lifeboat-shot-size = сила и запас здоровья
lifeboat-shot-survival = награда за выживание
lifeboat-shot-ability =
    .lauren = Ваши украшения стоят вдвое дороже.
    .stephen = Ваши картины стоят вдвое дороже.
    .captain = Ваши деньги стоят вдвое дороже.
    .mate = Никаких хитростей: вы просто крупнее всех.
    .wong = Когда пьёт кто-то другой, вы можете даром выпить за компанию.
    .frenchy = Вы отлично плаваете: падение за борт вас не ранит.
    .harter = Аптечка после лечения остаётся у вас.
    .kid = Вы умеете красть закрытые карты без всякой драки.
lifeboat-shot-loyalties = Две ваши тайны.
    .note = Очки достанутся вам, если друг доплывёт, а враг — нет.
    .own-friend = Вы сами себе друг: доплывёте — получите очки дважды. А ещё — если враг погибнет.
    .both = Ваш друг — он же и враг, так что очки принесёт и его жизнь, и его гибель.
    .psychopath = Вы сами себе враг — психопат. { $own ->
            [true] Очки идут за вашу жизнь, ведь вы себе и друг, и за смерть
           *[false] Очки идут не за вашу жизнь, а за жизнь друга и за смерть
        } остальных{ $drowned ->
            [true] { "" }
           *[false] , если тело осталось в шлюпке
        }{ $alive ->
            [true] . Смерти в счёт, только если вы выживете.
           *[false] .
        }
lifeboat-shot-friend = Друг
lifeboat-shot-enemy = Враг

## The night

lifeboat-shot-another-card = А теперь вторая карта.
lifeboat-shot-card-gull = { $gull ->
        [1] Чайка
        [0] Пустое небо
       *[other] Чайка улетает
    }
lifeboat-shot-card-overboard = За борт
lifeboat-shot-card-thirst = Жажда
lifeboat-shot-card-nobody = никого
lifeboat-shot-thirst = { CAP($names) } { -lifeboat-verb(one: "хочет", you: "хотите", many: "хотят") } пить.
lifeboat-shot-betrayal = { CAP(FORM($who)) } нарушает{ -lifeboat-e } слово, данное { FORM($target, "dat") }.
    .note = «{ CAP($deed) }».
lifeboat-shot-faint = { CAP($names) } { -lifeboat-verb(one: "теряет", you: "теряете", many: "теряют") } сознание.
lifeboat-shot-own-death = { $mine ->
        [true] Вы погибли.
       *[false] { $player }, ваше плавание окончено.
    }
    .note = Победить ещё можно: очки считают и погибшим.

## Headlines for three people or more

-lifeboat-so-many = { $count ->
        [2] двое
        [3] трое
        [4] четверо
        [5] пятеро
        [6] шестеро
       *[7] семеро
    }
lifeboat-shot-many-fight = { $tie ->
        [true] Ничья! { CAP(lifeboat-shot-many-fight.side) } устояла.
       *[false] Верх берёт { lifeboat-shot-many-fight.side }!
    }
    .side = { $yours ->
            [true] ваша сторона
           *[false] сторона { FORM($who, "gen") }
        }
lifeboat-shot-many-fed = Страшный обед идёт впрок.
lifeboat-shot-many-fall = { $everyone ->
        [true] Все за бортом!
       *[false] За бортом { -lifeboat-so-many }!
    }
lifeboat-shot-many-soaked = Купание не проходит даром.
lifeboat-shot-many-bitten = Акулы!
lifeboat-shot-many-thirsty = { $hurt ->
        [true] Жажда берёт своё.
       *[false] { $everyone ->
            [true] Все хотят пить.
           *[false] Пить хотят { -lifeboat-so-many }.
        }
    }

## The end

lifeboat-shot-survivors = { $all ->
        [true] До берега добрались все.
       *[false] { $count ->
            [1] До берега добрался один человек.
           *[other] До берега добрались { -lifeboat-so-many }.
        }
    }
lifeboat-shot-place = { $place ->
        [1] Первое
        [2] Второе
        [3] Третье
        [4] Четвёртое
        [5] Пятое
        [6] Шестое
        [7] Седьмое
       *[8] Восьмое
    } место
lifeboat-shot-reckoning = { $place }: { $player }, { FORM($who) }, { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }.
lifeboat-shot-lived = выжил{ -lifeboat-a }
lifeboat-shot-died = погиб{ -lifeboat-la }
lifeboat-shot-psychopath = { $count ->
        [0] психопат
        [1] 1 смерть
        [few] { $count } смерти
       *[many] { $count } смертей
    }
lifeboat-shot-no-treasure = Ценностей нет
lifeboat-shot-victory = Плавание окончено
