-lifeboat-Who = { FORM($who) }

lifeboat-story-cast-off = Корабль пошёл ко дну. Осталась одна шлюпка.
lifeboat-story-dawn = День { $day }
lifeboat-story-weather = { $name }. { $effect }
lifeboat-story-provisions = { $left ->
        [0] Раздают последние припасы.
       *[other] Раздают припасы. В колоде ещё { $left }.
    }
    .short = Раздают последние припасы. { $names } { $count ->
        [1] остаётся
       *[other] остаются
    } ни с чем.
lifeboat-story-picked = { -lifeboat-Who } берёт { FORM($card, "acc") }.
lifeboat-story-missed-turn = { -lifeboat-Who } без сознания и пропускает ход.
lifeboat-story-rested = { -lifeboat-Who } отдыхает.
lifeboat-story-kept = { -lifeboat-Who } гребёт и { $count ->
        [0] не оставляет ни одной карты
        [1] оставляет одну карту
        [2] оставляет две карты
       *[few] оставляет { $count } карты
        [many] оставляет { $count } карт
    } из { $seen ->
        [1] одной
        [2] двух
        [3] трёх
        [4] четырёх
       *[other] { $seen }
    }.
lifeboat-story-opened = { -lifeboat-Who } достаёт { FORM($card, "acc") }.
lifeboat-story-discarded = { -lifeboat-Who } выбрасывает в море { FORM($card, "acc") }.
    .seen = { -lifeboat-Who } выбрасывает в море закрытую карту: { FORM($card, "acc") }.
lifeboat-story-put-preserver = { -lifeboat-Who } надевает круг на { FORM($target, "gen") }.
lifeboat-story-offered = { -lifeboat-Who } предлагает { FORM($target, "dat") } { $cards }.
    .asks = { -lifeboat-Who } просит у { FORM($target, "gen") } { FORM($wants, "acc") }.
    .swap = { -lifeboat-Who } предлагает { FORM($target, "dat") } { $cards } в обмен на { FORM($wants, "acc") }.
lifeboat-story-replied = { -lifeboat-Who } выкладывает в ответ { $cards }.
lifeboat-story-declined = { -lifeboat-Who } отказывает { FORM($target, "dat") }.
lifeboat-story-withdrew = { -lifeboat-Who } отменяет сделку.
lifeboat-story-gave = { -lifeboat-Who } отдаёт { FORM($target, "dat") } { $cards }.
lifeboat-story-demanded = { -lifeboat-Who } требует у { FORM($target, "gen") } { FORM($card, "acc") }.
    .seat = { -lifeboat-Who } требует место { FORM($target, "gen") }.
lifeboat-story-yielded = { -lifeboat-Who } уступает.
lifeboat-story-refused = { -lifeboat-Who } не уступает. Драка!
lifeboat-story-offered-seat = { -lifeboat-Who } предлагает { FORM($target, "dat") } поменяться местами.
lifeboat-story-agreed = { -lifeboat-Who } соглашается.
lifeboat-story-kept-seat = { -lifeboat-Who } пересаживаться не хочет.
lifeboat-story-swapped = { -lifeboat-Who } и { FORM($target) } меняются местами.
lifeboat-story-took = { -lifeboat-Who } отнимает { FORM($card, "acc") } у { FORM($target, "gen") }.
    .seen = { -lifeboat-Who } отнимает у { FORM($target, "gen") } закрытую карту: { FORM($card, "acc") }.
lifeboat-story-creeping = { -lifeboat-Who } подбирается к { FORM($target, "dat") }.
lifeboat-story-stole = { -lifeboat-Who } крадёт { FORM($card, "acc") } у { FORM($target, "gen") }.
    .seen = { -lifeboat-Who } крадёт у { FORM($target, "gen") } закрытую карту: { FORM($card, "acc") }.
lifeboat-story-nothing-left = У { FORM($target, "gen") } ничего не осталось, и { FORM($who) } уходит ни с чем.
lifeboat-story-joined = { -lifeboat-Who } встаёт на сторону { FORM($target, "gen") }.
lifeboat-story-fired = { -lifeboat-Who } стреляет из сигнального пистолета!
lifeboat-story-fought = { $names } { $count ->
        [1] побеждает
       *[other] побеждают
    } в драке: { $won ->
        [true] { $attack } против { $defence }
       *[false] { $defence } против { $attack }
    }.
    .tie = { $attack } против { $defence }: ничья, а значит, побеждает защита ({ $names }).
lifeboat-story-wounded = { -lifeboat-Who } получает { $count ->
        [1] рану
        [few] { $count } раны
       *[many] { $count } ран
    } { $cause ->
        [fight] в драке
        [fall] при падении
        [sharks] от акул
       *[thirst] от жажды
    }.
    .many = Раны { $cause ->
        [fight] в драке
        [fall] при падении
        [sharks] от акул
       *[thirst] от жажды
    } получают { $names }.
lifeboat-story-fainted = { -lifeboat-Who } теряет сознание.
lifeboat-story-died = { -lifeboat-Who } умирает от жажды.
lifeboat-story-revived = { -lifeboat-Who } приходит в себя.
lifeboat-story-healed = { -lifeboat-Who } { $own ->
        [true] перевязывает себе рану
       *[false] перевязывает { FORM($target, "gen") }
    }{ $kept ->
        [true] { " " }и оставляет аптечку себе.
       *[false] .
    }
lifeboat-story-raised-parasol = { -lifeboat-Who } раскрывает зонтик.
lifeboat-story-signalled = { -lifeboat-Who } пускает сигнальную ракету.
lifeboat-story-flare-card = { $gull ->
        [0] В свете ракеты только пустое море.
       *[other] В свете ракеты что-то мелькает.
    }
lifeboat-story-feast-proposed = { -lifeboat-Who } предлагает съесть покойника.
lifeboat-story-objected = { -lifeboat-Who } решительно против. Драка!
lifeboat-story-feasted = Страшный обед идёт впрок: { $names } { $count ->
        [1] залечивает рану
       *[other] залечивают по ране
    }.
    .wasted = Страшный обед никому не пошёл впрок.
lifeboat-story-feast-prevented = Обеда не будет, карта уходит в сброс.
lifeboat-story-drank-courage = { -lifeboat-Who } прикладывается к огненной воде.
lifeboat-story-shared = { -lifeboat-Who } пьёт за компанию.
lifeboat-story-becalmed = Ни ветерка. Шлюпка стоит на месте.
lifeboat-story-blown = Попутный ветер подхватывает шлюпку, не дожидаясь рулевого.
lifeboat-story-compass = Компас даёт { FORM($who, "dat") } { $count ->
        [1] ещё одну карту
       *[other] { $count } карты
    }.
lifeboat-story-steered = У руля { FORM($who) }{ $count ->
        [1] , но выбирать не из чего.
        [one] : выбор из { $count } карты.
       *[other] : выбор из { $count } карт.
    }
lifeboat-story-drifted = { $unmanned ->
        [true] Рулить некому, шлюпку несёт течением.
       *[false] Стопка пуста, шлюпку несёт течением.
    }
lifeboat-story-gull = Чайка! { $gulls ->
        [1] Первая.
        [2] Вторая.
        [3] Третья.
       *[4] Четвёртая!
    }
lifeboat-story-gull-left = { $gulls ->
        [0] Единственная чайка улетает.
        [1] Чайка улетает, остаётся одна.
       *[2] Чайка улетает, остаются две.
    }
lifeboat-story-gull-in-fog = В тумане чаек не сосчитать.
lifeboat-story-fell = { $weather ->
        [true] Волна смывает за борт { FORM($who, "gen") }.
       *[false] { $names } падает за борт.
    }
    .many = { $weather ->
        [true] Накатывает волна! { $names } падают за борт.
       *[false] { $names } падают за борт.
    }
lifeboat-story-washed-away = { -lifeboat-Who } теряет в волнах { $cards }.
lifeboat-story-threw-preserver = { -lifeboat-Who } { $own ->
        [true] надевает спасательный круг.
       *[false] бросает круг { FORM($target, "dat") }.
    }
lifeboat-story-chummed = { -lifeboat-Who } бросает в воду приманку.
lifeboat-story-called-sharks = { -lifeboat-Who } зовёт акул из пучины.
lifeboat-story-chum-spilled = На упавшую в воду приманку приплывают акулы.
lifeboat-story-unhurt = { $preserver ->
        [true] Круг спасает { FORM($who, "gen") } от раны.
       *[false] { -lifeboat-Who } плавает как рыба.
    }
lifeboat-story-hauled-in = { FORM($who, "gen") } втаскивают в шлюпку: без сознания, но дышит.
lifeboat-story-lost = { $how ->
        [dead] Море забирает тело { FORM($who, "gen") }.
        [waves] Волны накрывают { FORM($who, "gen") } вместе с кругом.
        [adrift] { FORM($who, "gen") } некому вытащить: уносит в море вместе с кругом.
       *[drowned] { -lifeboat-Who } без сознания идёт ко дну.
    }
lifeboat-story-thirsty = { -lifeboat-Who } хочет пить ({ $causes }).
lifeboat-cause-named = имя на карте
lifeboat-cause-rowed = после гребли
lifeboat-cause-fought = после драки
lifeboat-cause-drunk = с похмелья
lifeboat-cause-heat = от жары
lifeboat-story-shaded = Зонтик укрывает { FORM($who, "gen") } от солнца: одной жаждой меньше.
lifeboat-story-watered = { -lifeboat-Who } { $own ->
        [true] пьёт воду.
       *[false] поит { FORM($target, "gen") } водой.
    }
lifeboat-story-poured = { -lifeboat-Who } { $own ->
        [true] достаёт воду
       *[false] достаёт воду для { FORM($target, "gen") }
    }. На таком солнце нужна ещё одна.
lifeboat-story-poured-back = Одной воды на таком солнце мало, и { FORM($who) } забирает её обратно.
lifeboat-story-landing = Решено причалить сегодня вечером.
lifeboat-story-ended = { $ending ->
        [all_dead] В живых не осталось никого.
       *[land] Земля!
    }
