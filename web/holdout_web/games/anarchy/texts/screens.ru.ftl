## The game and its options

anarchy-title = Мир анархии
    .about = Тринадцать дней без закона. Торгуйте, дружите, грабьте — и выживите.
anarchy-advice = Лучше всего, когда у каждого свой телефон, а игру ведёт отдельное устройство на зарядке: оно же общий экран. Если телефон один, выключите часы.
anarchy-preset-classic = Обычная игра
anarchy-preset-one-hour = За час
anarchy-preset-train = Без часов
anarchy-preset-as-written = Как у авторов
anarchy-option-timed = Игра по часам
    .about = Без часов день кончается, когда все легли спать. Подходит небольшой компании с одним телефоном.
anarchy-option-days = Дней
    .about = Сколько нужно продержаться. Колода рассчитана на тринадцать; чем меньше, тем легче.
anarchy-option-day-minutes = Минут в дне
    .about = В оригинале десять. День всегда можно закончить раньше.
anarchy-option-family = Семейные карты
    .about = Вместо выпивки и наркотиков — лимонад и ириски.
anarchy-option-refugees = Беженцы
    .about = Наше дополнение: погибшие и опоздавшие могут войти в город на рассвете. Погибшим победа уже не светит.
anarchy-option-dead-vote = Голос погибших
    .about = Наше дополнение: погибшие выбирают одно из двух событий на завтра.
anarchy-option-food-runs-out = Еду могут раскупить
    .about = Наше дополнение: каждое утро еды завозят немного. Если выключить, банк всегда продаёт любую еду по предельной цене.
anarchy-option-lean-shop = Голодные дни
    .about = Наше дополнение: если еду могут раскупить, с 8-го дня её завозят вдвое меньше.
anarchy-option-free-rags = Даровые лохмотья
    .about = Наше дополнение: кто остался без одежды, на рассвете находит лохмотья.
anarchy-option-small-crews = Производство на двоих
    .about = Наше дополнение: на производстве работают не больше двух человек.
anarchy-option-hunger-sickens = Болезнь от голода
    .about = Наше дополнение: на каждый третий голодный день игрок заболевает.
anarchy-option-mercy = Щадящее начало
    .about = Наше дополнение: в первые два дня бой стоит не больше половины вещей и лёгкой раны.
anarchy-option-evictions = Выселение за долги
    .about = Наше дополнение: после трёх дней без оплаты банк забирает жильё.
anarchy-option-bank-alarm = Банк усиливает охрану
    .about = Наше дополнение: каждый удачный налёт прибавляет ему 2 к защите.
anarchy-option-daily-limits = Ограничения на день
    .about = Наше дополнение: один лотерейный билет, один налёт и предел нападений на одного игрока.
anarchy-option-human-master = Живой ведущий
    .about = Первый в списке ведёт игру и в число игроков не входит. Он видит всё, решает споры, ходит за тех, у кого нет телефона, и может вводить настоящие кости.
anarchy-option-attacks-per-pair = Нападений на одного
    .about = При ограничениях на день: сколько раз вы вместе со своими можете напасть на одного человека или пригрозить ему.
anarchy-option-alliance-limit = Размер союза
    .about = У авторов предела нет; для этого выберите самое большое число.
anarchy-option-mark-per-eater = Каждый едок тратит день
    .about = Общий стол больше не экономит еду: трое едоков тратят три дня с карты. Игра станет гораздо голоднее.
anarchy-bot-sensible = Обыватель
anarchy-bot-trader = Торговец
anarchy-bot-maker = Ремесленник
anarchy-bot-friend = Душа компании
anarchy-bot-robber = Грабитель
anarchy-table-start = Запустить часы
    .confirm = Начать первый день, не дожидаясь, пока все прочтут карты?
anarchy-table-end-day = Закончить день
    .confirm = Закончить день сейчас? Открытые предложения сгорят, а те, кто в опасности, могут не дожить до утра.
anarchy-table-admit = Впустить опоздавшего
    .confirm = Новичок войдёт в город на рассвете — в лохмотьях и с одним пайком.

## The town

anarchy-before-the-start = Изучите карты
anarchy-day = День { $day }
anarchy-day-of = День { $day }/{ $days }
anarchy-clock-stopped = пауза
anarchy-first-day = Первый день
    .about = Власть уехала. Когда вернётся, не сказала.
anarchy-outskirts = Окраина
anarchy-shelter = Ночлежка
anarchy-unpaid = долг
anarchy-walls = Стены
anarchy-places = (занято мест: { $taken } из { $n })
anarchy-bank = Банк
anarchy-master = Ведущий
anarchy-wound = рана
anarchy-grave-wound = тяжёлая рана
anarchy-illness = болезнь
anarchy-is-asked = ждём ответа
anarchy-is-done = спит
anarchy-is-ready = готово
anarchy-you = это вы
anarchy-is-a-bot = бот
anarchy-is-away = нет связи
anarchy-at-the-gates = придёт на рассвете
anarchy-died-on = день { $day }: { $cause }
anarchy-cause-hunger = голод
anarchy-cause-wounds = раны
anarchy-cause-illness = болезнь
anarchy-cause-killed = убийство
anarchy-alliance-0 = Волки
anarchy-alliance-1 = Вороны
anarchy-alliance-2 = Ежи
anarchy-alliance-3 = Гуси
anarchy-alliance-4 = Медведи
anarchy-alliance-5 = Лисы
anarchy-alliance-6 = Бобры
anarchy-alliance-7 = Осы
anarchy-alliance-8 = Совы
anarchy-alliance-9 = Коты
anarchy-alliance-10 = Жабы
anarchy-alliance-11 = Крысы
anarchy-alliance-12 = Зайцы
anarchy-alliance-13 = Кабаны
anarchy-alliance-14 = Черепахи
anarchy-alliance-15 = Крабы
anarchy-alliance-16 = Нетопыри
anarchy-alliance-17 = Улитки
anarchy-alliance-18 = Белки
anarchy-alliance-19 = Пингвины
anarchy-open-fight-queued = { $who } ждёт своей очереди напасть на { CASE($whom, "acc") }.
    .plain = { $whom }, берегитесь: { $who } ждёт своей очереди напасть.
anarchy-open-fight-threat = { $whom }, отвечайте: вам угрожает { $who }!
    .yours = { $whom } думает, что вам ответить…
anarchy-open-fight-sides = Дерутся { $who } и { $whom }. { $asked }, выбирайте сторону!
anarchy-open-fight-dice = { $where ->
        [bank] { $who } ведёт союз на банк.
       *[other] Дерутся { $who } и { $whom }.
    } Бросайте кости при ведущем!
anarchy-open-fight-spoils = { $asked }, выбирайте добычу.
anarchy-open-fight-vault = Банк взят! { $asked }, выбирайте добычу.
anarchy-productions = Производства
anarchy-works-state = { $thirds ->
        [0] стоит без ремонта
        [1] нужен ремонт: даёт треть товара
        [2] нужен ремонт: даёт две трети товара
       *[3] до ремонта { $n } { $n ->
            [one] день
            [few] дня
           *[many] дней
        }
    }
    .unmanned = стоит, пока работник тяжело ранен
anarchy-tabs = Разделы
anarchy-tab-home = Я
anarchy-tab-master = Пульт
anarchy-tab-town = Город
anarchy-tab-shop = Лавка
anarchy-tab-news = Новости
anarchy-whole-story = Вся история
anarchy-earlier = Раньше
anarchy-no-news = Пока ничего не произошло.
anarchy-sleep = Спать
    .final = Лечь спать? Отвечать другим вы сегодня ещё сможете, а затевать новое — нет.
    .doomed = Если ничего не изменится, эту ночь вы не переживёте. Всё равно лечь спать?
    .losing = Если ничего не изменится, вы выживете, но не победите. Всё равно лечь спать?
anarchy-wake = Встать
anarchy-in-bed = { $n ->
        [0] Вы спите.
       *[other] Вы спите. Ещё не легли: { $who }.
    }
anarchy-have-read = Всё ясно, можно начинать
anarchy-still-reading = Часы пойдут, когда все будут готовы. { $who } пока { VERB($who, "читает", "читаете", "читают") }.
anarchy-whose-turn = Не спите? Нажмите на своё имя
anarchy-come-up = Нажмите своё имя — откроются карты
anarchy-take-the-phone = Открыть мои карты
anarchy-it-is-me = Я — { $who }, показать карты
anarchy-look-first = Я — { $who }, сначала гляну карты
anarchy-hide-and-pass = Спрятать мои карты
    .about = В бою ждут { CASE($who, "acc") }.
    .about-plain = { $who }, вас ждут в бою.
anarchy-called-for =
    .reading = Пора изучить карты.
    .offer = Нужно ответить на предложение.
    .dice = Нужно ввести кости.
    .spoils = Нужно выбрать добычу.
    .vault = Нужно выбрать добычу из банка.

## The player's own tab

anarchy-bots-wait = { $n ->
        [1] Не спешите: боты ждут вашего первого хода.
       *[other] Не спешите: боты ждут, пока каждый сделает первый ход.
    }
anarchy-intro = Продержитесь { $n } { $n ->
        [one] день
        [few] дня
       *[many] дней
    } и выполните тайную потребность. Ешьте каждый день, а кому верить — решайте сами.
anarchy-tonight-safe = Эту ночь вы переживёте
anarchy-tonight-uneasy = Эту ночь вы переживёте, но…
anarchy-tonight-doomed = Этой ночью вы умрёте
anarchy-tonight-at-risk = Этой ночью вы можете умереть
anarchy-tonight-losing = Вы выживете, но не победите
anarchy-has-eaten = Сегодня вы уже сыты.
anarchy-supper = На ужин еда есть.
    .short = Еды в доме на всех не хватит, и первыми поедят соседи.
    .served = Из ваших запасов сегодня уже ели, и мест больше нет.
    .snack = Ночью уйдёт лишняя порция.
    .needless = Ужина не будет, но в последний день это не страшно.
anarchy-for-supper = на ужин
anarchy-invited-by = { $who } { VERB($who, "зовёт", "зовёте", "зовут") } вас ужинать, но места за столом может не найтись.
anarchy-close-morning = Закрыть утренние новости
anarchy-trouble-starve = Второй день без еды — смерть.
anarchy-trouble-bleed = Тяжёлую рану нужно лечить сегодня.
anarchy-trouble-fever = Болезнь нужно вылечить сегодня.
anarchy-trouble-grave = Без лечения рана убьёт вас вечером { $day }-го дня.
anarchy-trouble-ill = Без лекарства болезнь убьёт вас вечером { $day }-го дня.
anarchy-trouble-hunger = Вы останетесь без ужина. Завтра поесть обязательно.
anarchy-trouble-hunger-sickens = От голода вы заболеете, а завтра поесть обязательно.
anarchy-trouble-craving = Пора утолить потребность, иначе будет рана.
anarchy-trouble-eviction = Не заплатите ${ $amount } — банк заберёт жильё.
anarchy-trouble-upkeep = Не заплатите ${ $amount } за жильё — стены защищать не будут.
anarchy-trouble-naked = Без одежды до рассвета на улицу не выйти.
anarchy-trouble-wounded = У вас рана. Следующая будет тяжёлой.
anarchy-trouble-repair = Производству нужен ремонт.
anarchy-trouble-need = Вечером игра кончится, а потребность останется невыполненной.
anarchy-breach = Всё равно продолжить?
    .for-good = Это навсегда нарушит вашу потребность: победить будет нельзя.
    .for-now = Сейчас ваша потребность выполнена, а после этого — уже нет.
    .craving = После этого вечером будет нечем утолить потребность.
anarchy-cannot-win = Вы уже погибали, так что победить не сможете.
anarchy-ask-around = Спросить в городе
anarchy-stop-fasting = Всё-таки поесть
anarchy-find-food = Найти еду
anarchy-find-help =
    .heal = Кто перевяжет?
    .cure = Кто вылечит?
    .fix-works = Кто починит?
anarchy-look = Что мне нужно?
anarchy-sell-something = Что-то продать
anarchy-do-heal = Перевязать
anarchy-do-cure = Принять лекарство
anarchy-do-fix-works = Отремонтировать
anarchy-do-fix-weapon = Починить
anarchy-common-money = общие деньги
anarchy-money = деньги
anarchy-days-of-food = { $n ->
        [one] день
        [few] дня
       *[many] дней
    } еды
anarchy-in-attack = в атаке
anarchy-at-home = защита дома
anarchy-my-secrets = Мои тайны
anarchy-your-secrets = Ваши тайны
anarchy-your-ward = Этот человек — { $who }.
anarchy-need-met = Сейчас выполнено
anarchy-need-unmet = Не выполнено: { $have } из { $n }
anarchy-your-cards = Ваши карты
anarchy-face-up = открыта
anarchy-in-hand = в руке
anarchy-worn = на вас
anarchy-lived-in = ваш дом
anarchy-neighbour-has = в общем котле: ${ $amount } и карты
anarchy-table = Стол и жильё
    .about = Каждый вечер приложение кормит вас и платит за жильё так, как указано здесь.
anarchy-order-tonight = Сегодня вечером
anarchy-order-eat = Ужинать
anarchy-order-fast = Поголодать
anarchy-hungry-days = Голодных дней: { $n }. { $sickens ->
        [true] Два подряд убивают, а каждый третий приносит болезнь.
       *[false] Два подряд убивают.
    }
anarchy-order-menu = Съесть первым
    .about = Если не выбрать, приложение возьмёт то, что выгоднее.
anarchy-order-guests = Гости за моим столом
    .about = Карта на 4 дня и больше кормит нескольких без лишних трат. Сначала садятся соседи, потом гости.
anarchy-order-upkeep = Плата за жильё
    .lodger = В этом доме решает { $who }. Сейчас велено { $pays ->
            [true] платить.
           *[false] не платить.
        }
anarchy-order-pay = Платить ${ $amount } в день
anarchy-order-owe = Не платить
anarchy-save-orders = Сохранить
anarchy-pay-arrears = Погасить долг: ${ $amount }
anarchy-spare-places = За сегодняшним столом ещё { $n } { $n ->
        [one] место
        [few] места
       *[many] мест
    }

## Cards and the shop

anarchy-any-food = Любая еда
anarchy-any-food-for = Любая еда от { $n } { $n ->
        [one] дня
        [few] дней
       *[many] дней
    }
anarchy-food-card = { $card } ({ $n } дн.)
    .served = { $card } ({ $n } дн., сегодня уже ели)
anarchy-ruined-card = { $card } (поломка)
anarchy-ruined = поломка
anarchy-days-short = { $n } дн.
anarchy-days-or-more = от { $n } дн.
anarchy-feeds = мест за столом: { $n }
anarchy-copies = { $n } шт.
anarchy-nothing = ничего
anarchy-who-eats = Кто ест сейчас? Мест: { $n }
anarchy-feed-others = Накормить других…
anarchy-eat = Поесть сейчас
    .first = Поесть раньше них
    .spare = за столом осталось место
anarchy-feed = Накормить
anarchy-offer-to = Предложить игроку
anarchy-show = Показать карту…
    .one = Показать
anarchy-show-all = Показать всем
anarchy-put-away = Убрать из рук
anarchy-take-up-weapon = Взять в руки
anarchy-take-up-clothes = Надеть
anarchy-take-up-home = Жить здесь
anarchy-sell-for = Сдать в банк за ${ $amount }
anarchy-sell-all = Сдать все ({ $n }) за ${ $amount }
anarchy-sell-last-clothes = Продать одежду с себя? Если другой нет, до рассвета вы не выйдете на улицу.
anarchy-sell-last-home = Продать жильё, в котором живёте? Если другого нет, всем жильцам дорога в ночлежку.
anarchy-on-sale = В продаже
anarchy-you-have = У вас ${ $amount }
    .at-stake = { $free ->
        [0] Ваши ${ $amount } на кону в бою
       *[other] У вас ${ $amount }, из них ${ $locked } на кону
    }
anarchy-no-food-on-sale = Еды сегодня больше не будет. Поспрашивайте в городе.
anarchy-lean-days = С { $n }-го дня еды завозят вдвое меньше.
anarchy-eat-out = Купить обед у игрока
    .about = Часто дешевле, чем в лавке
anarchy-buy-for = Купить за ${ $amount }
anarchy-costs = Стоит ${ $amount }
    .dear = Стоит ${ $amount }, вам не хватает
anarchy-bank-buys = Банк купит
anarchy-lottery = Лотерея: ${ $amount }
    .about = Оружие, вещь, знание или хлам. Осталось карт: { $n }.
    .confirm = Заплатить ${ $amount } и вытянуть карту вслепую?
anarchy-production = Производство
    .about = Приносит товар каждый вечер; раз в три дня нужен механик. Недостающее может внести напарник.
anarchy-held = есть
anarchy-not-held = нет
anarchy-yields = { $card } ×{ $n } в день (${ $amount })
anarchy-start = Запустить
anarchy-with-partner = С напарником
anarchy-yield-goes-to = Товар достаётся { CASE($who, "dat") }.
    .plain = Товар { VERB($who, "забирает", "забираете", "забирают") } { $who }.
anarchy-plan = { $works } будет выпускать { CASE($card, "acc") }.
    .running = { $works } выпускает { CASE($card, "acc") }
anarchy-quit-crew = Выйти из дела
    .confirm = Выйти? Остальные продолжат, если справятся без вас.
anarchy-crew = В деле: { $who }.
anarchy-more-partners = Ещё напарники
    .about = Согласиться должны все. Тех, кто уже работает с кем-то из вас, тоже спросят.
anarchy-quit = Остановить
    .confirm = Остановить производство?

## People and deals

anarchy-trade = Обмен
anarchy-rob = Ограбить
    .whom = Ограбить { CASE($who, "acc") }
    .whom-plain = { $who }, это ограбление!
anarchy-deal-with =
    .trade = Обмен с { CASE($who, "ins") }
    .trade-plain = { $who }, меняемся?
    .ally = Союз с { CASE($who, "ins") }
    .ally-plain = { $who }, будем заодно?
    .move-in = Переехать к { CASE($who, "dat") }
    .move-in-plain = { $who }, пустите пожить?
    .take-in = Позвать { CASE($who, "acc") } к себе
    .take-in-plain = { $who }, переезжайте ко мне!
    .works = Общее дело с { CASE($who, "ins") }
    .works-plain = { $who }, откроем дело?
    .meal = Пообедать у { CASE($who, "gen") }
    .meal-plain = { $who }, накормите?
    .heal = { $who }, перевяжете?
    .cure = { $who }, вылечите меня?
    .fix-works = Заказать ремонт у { CASE($who, "gen") }
    .fix-works-plain = { $who }, нужен ремонт!
    .fix-weapon = { $who }, почините оружие?
    .serve-meal = Продать обед { CASE($who, "dat") }
    .serve-meal-plain = { $who }, обедать будете?
    .serve-heal = Перевязать { CASE($who, "acc") }
    .serve-heal-plain = { $who }, вас перевязать?
    .serve-cure = Вылечить { CASE($who, "acc") }
    .serve-cure-plain = { $who }, вас полечить?
    .serve-fix-works = Сделать { CASE($who, "dat") } ремонт
    .serve-fix-works-plain = { $who }, ремонт нужен?
    .serve-fix-weapon = Починить { CASE($who, "dat") } оружие
    .serve-fix-weapon-plain = { $who }, починить оружие?
anarchy-group-together = Объединиться
anarchy-group-food = Еда
anarchy-group-work = Работа и помощь
anarchy-invite = Позвать за стол
anarchy-uninvite = Больше не кормить
anarchy-propose-ally = Союз
anarchy-propose-move-in = Попроситься жить
anarchy-propose-take-in = Позвать жить к себе
anarchy-propose-works = Общее производство
anarchy-propose-expel = Исключить из союза
    .confirm = Пусть союз проголосует, останется ли в нём { $who }?
anarchy-ask-meal = Купить обед
anarchy-serve-meal = Продать обед
anarchy-ask-heal = Попросить перевязать
anarchy-ask-cure = Попросить вылечить
anarchy-ask-fix-works = Заказать ремонт
anarchy-ask-fix-weapon = Попросить починить
anarchy-serve-heal = Перевязать рану
anarchy-serve-cure = Вылечить болезнь
anarchy-serve-fix-works = Сделать ремонт
anarchy-serve-fix-weapon = Починить оружие
anarchy-whom-to-ask = К кому обратиться?
anarchy-help-medic = Нужны знание медицины и аптечка, а от болезни — ещё и лекарство. Аптечка и лекарство могут быть вашими.
anarchy-help-mechanic = Нужны механик и инструменты. Инструменты могут быть вашими.
anarchy-help-works = У вас вместе должны найтись все знания и всё оборудование.
anarchy-help-meal = Большой запас кормит нескольких без лишних трат, так что место за чужим столом может обойтись дёшево.
anarchy-known-able = Точно умеют
anarchy-might-be-able = Может быть, умеют
anarchy-on-your-own = Вы пока сами по себе. Нажмите на игрока, чтобы поторговать, объединиться или ограбить.
anarchy-your-people = Свои
anarchy-raid = Налёт на банк
    .confirm = Предложить союзу налёт? При провале каждый теряет всё оружие и треть остального.
anarchy-raid-odds = Шанс { $n }% без учёта скрытых карт
anarchy-leave = Выйти из союза
    .confirm = Выйти из союза? Он перестанет вас защищать.
anarchy-move-out = Съехать
    .confirm = Забрать свои вещи и съехать?
anarchy-turn-out = Выселить соседей
    .confirm = Все соседи заберут свои вещи и уйдут. Выселить?
anarchy-deed-ally = Союзники всегда защищают друг друга и работают друг для друга бесплатно.
anarchy-deed-move-in = Соседи живут под одной крышей: каждый видит и может тратить все деньги и запасы.
anarchy-deed-take-in = Соседи живут под одной крышей: каждый видит и может тратить все деньги и запасы.
anarchy-deed-meal = Гость сыт на сегодня: он занимает свободное место за столом, а если такого нет — съедает день из запасов хозяина.
anarchy-meal-costs =
    .nothing = За вашим столом есть свободное место, так что вам это ничего не стоит.
    .food = Обед пойдёт из ваших запасов. Сейчас их на { $n } дн.
    .guest = Сегодня вы будете сыты, а свои запасы сбережёте.
anarchy-deed-heal = Медик с аптечкой лечит рану на одну ступень.
anarchy-deed-cure = Медик с аптечкой излечивает болезнь; уходит одно лекарство.
anarchy-deed-fix-works = После механика с инструментами оно ещё три дня работает в полную силу.
anarchy-deed-fix-weapon = После механика с инструментами оружие как новое.
anarchy-deed-works = Выберите, что будете делать вместе.
anarchy-deed-raid = При успехе каждый берёт любую карту. При провале теряет всё оружие и треть остального.
anarchy-add-terms = Добавить плату
anarchy-you-give = Вы отдаёте
anarchy-you-get = Вы получаете
anarchy-worth = на ${ $amount }
    .at-least = от ${ $amount }
anarchy-other-food = Отдать другую еду
anarchy-which-food = Какую еду отдать?
anarchy-may-lack = Без { CASE($card, "gen") } не обойтись. Что есть у другой стороны, вам не видно.
anarchy-lacks = Без { CASE($card, "gen") } ничего не выйдет.
    .at-stake = Без { CASE($card, "gen") } не обойтись, а ваши вещи на кону до конца боя.
anarchy-you-pay = Вы платите
anarchy-you-ask = Вы просите
anarchy-name-a-card = Попросить другую карту…
anarchy-in-turn = По очереди
    .me = Мне
    .partner = Напарнику
anarchy-who-gets-yield = Кому идёт товар
anarchy-send = Предложить
anarchy-send-gift = Подарить
anarchy-draft =
    .give = Отдаёте { CASE($goods, "acc") }.
    .get = Получаете { CASE($goods, "acc") }.
anarchy-draft-empty =
    .trade = Сначала выберите карту или сумму.
    .works = Сначала выберите производство.
anarchy-force = Заставить за ${ $amount }
    .confirm = Пригрозить? Либо работа будет сделана за ${ $amount }, либо начнётся бой.
anarchy-offer-trade = { $who } предлагает обмен
anarchy-offer-gift = { $who } делает подарок
anarchy-offer-plea = { $who } просит поделиться
anarchy-offer-ally = { $who } предлагает союз
anarchy-offer-move-in = { $who } просится к вам жить
anarchy-offer-take-in = { $who } зовёт вас жить к себе
anarchy-offer-consent-ally = { $who } и { $whom } договорились. Принять новичка в союз?
anarchy-offer-consent-home = { $who } и { $whom } договорились. Пустить нового жильца?
anarchy-offer-expel = { $who } предлагает выгнать { CASE($whom, "acc") } из союза
    .plain = { $who } считает, что { $whom } союзу ни к чему. Выгоняем?
anarchy-offer-raid = { $who } зовёт брать банк
anarchy-offer-works = { $who } предлагает общее дело
anarchy-offer-meal = { $who } просит накормить
anarchy-offer-serve-meal = { $who } предлагает вам обед
anarchy-offer-heal = { $who } просит перевязать рану
anarchy-offer-cure = { $who } просит вылечить болезнь
anarchy-offer-fix-works = { $who } просит отремонтировать производство
anarchy-offer-fix-weapon = { $who } просит починить оружие
anarchy-offer-serve-heal = { $who } предлагает перевязать вам рану
anarchy-offer-serve-cure = { $who } предлагает вас вылечить
anarchy-offer-serve-fix-works = { $who } предлагает вам ремонт
anarchy-offer-serve-fix-weapon = { $who } предлагает починить вам оружие
anarchy-knock = { $who } ждёт ответа
    .named = { $who }, от вас ждут ответа
    .fight = В драке ждут вашего решения
anarchy-meanwhile =
    .attacked = на вас напали
    .gravely-wounded = вы получили тяжёлую рану
    .forced = вас заставили работать
    .ill = вы заболели
    .hungry = вы остались без ужина
    .homeless = вы лишились крова
anarchy-accept = Да
anarchy-decline = Нет
anarchy-counter = Поторговаться
anarchy-more-offers = Ещё предложений в очереди: { $n }.
anarchy-awaiting = { $who } ещё { VERB($who, "думает", "думаете", "думают") }
anarchy-withdraw = Отозвать
    .whose = Отозвать предложение { CASE($who, "dat") }
    .whose-plain = Отозвать предложение, над которым { VERB($who, "думает", "думаете", "думают") } { $who }

## Fights

anarchy-where = На что напасть
anarchy-where-person = На улице
    .about = На кону деньги, оружие в руках и одежда.
anarchy-where-home = Вломиться в дом
    .about = Стены защищают, зато на кону ещё и еда, и всё, что хранится дома.
    .inside = От своих стены не защищают. На кону ещё и еда, и всё, что хранится дома.
anarchy-odds = Шанс победить
    .about = Скрытое оружие (?) и тайные черты не учтены. Проиграете — ограбят вас.
    .hidden = Скрытое оружие и тайные черты не учтены.
anarchy-undecided = { $who } { $n ->
        [1] может
       *[other] могут
    } встать на любую сторону.
anarchy-odds-opposed = Если { $n ->
        [1] встанет
       *[other] все встанут
    } на защиту
anarchy-odds-aside = Если никто не вмешается
anarchy-odds-alone = Шанс в одиночку
anarchy-odds-with-help = Если все свои помогут
anarchy-odds-against-all = Ваш шанс, если врагу помогут
anarchy-risk = Поражение: { $lose }%. Риск раны: { $hurt }%.
anarchy-threaten = Пригрозить
    .about = откуп или бой
anarchy-attack = Напасть
    .about = бросить кости
anarchy-answers = Отвечает { $who }
anarchy-question-threat = Вам угрожает { $who }
anarchy-question-sides = { $who } нападает на { CASE($whom, "acc") }. А вы?
    .plain = { $who } нападает, { $whom } отбивается. А вы?
anarchy-question-spoils = Добыча ваша
anarchy-question-vault = Банк взят
anarchy-default-threat = Молчание значит «уступить».
anarchy-default-sides = Не ответите — останетесь в стороне.
anarchy-default-spoils = Не ответите — возьмёте вслепую и пощадите.
anarchy-default-vault = Не ответите — возьмёте самый большой запас еды.
anarchy-give-in = Уступить
anarchy-demand-goods = отдать четверть карт
anarchy-demand-heal = перевязать рану за $5
anarchy-demand-cure = вылечить болезнь за $5
anarchy-demand-fix-works = сделать ремонт за $5
anarchy-demand-fix-weapon = починить оружие за $5
anarchy-demand-works = отработать день за $5
anarchy-defy = Драться
    .person = за то, что при вас
    .home = за всё, что в доме
anarchy-side-none = Не вмешиваться
anarchy-side-attack = Помочь напасть
anarchy-side-defend = Помочь отбиться
anarchy-attack-wins = шанс нападающих { $n }%
anarchy-your-share = Вы забираете { $n } { $n ->
        [one] карту
        [few] карты
       *[many] карт
    }. Открытые можно выбрать, остальные тянутся вслепую.
anarchy-take = Забрать
    .about = выбрано { $seen }, вслепую { $blind }
anarchy-kill = Убить
    .about = и забрать всё
    .confirm = Убить? Этот игрок уже не сможет победить, а весь город узнает, чьих это рук дело.
anarchy-open-vault = Выбрать любую карту
anarchy-choose = Выбрать
anarchy-wins = Побеждает { $who }
    .you = Вы побеждаете
anarchy-tie = Ничья: все при своих
anarchy-raid-won = Банк взят
anarchy-raid-lost = Налёт провалился
anarchy-attackers = Атака
anarchy-defenders = Защита
anarchy-dice = на костях { $dice }
anarchy-weapon-unknown = и, возможно, скрытое оружие
anarchy-close-report = Убрать кости
anarchy-total = { $n }
anarchy-times = ×{ $n }
anarchy-weapon-broke = оружие ломается

## The master, the dead and the late

anarchy-master-about = Нажмите на игрока, чтобы увидеть его карты, сходить за него или решить спор. О каждом решении узнают все.
anarchy-stop-clock = Остановить часы
anarchy-start-clock = Пустить часы
anarchy-choose-event = Событие на завтра
anarchy-next-event = Пока: { $card }
anarchy-grant = Выдать из банка
anarchy-open-offers = Открытые предложения
anarchy-talks =
    .trade = { $who } предлагает { CASE($whom, "dat") } обмен.
    .trade-plain = { $who } и { $whom } торгуются.
    .meal = { $client } собирается пообедать у { CASE($worker, "gen") }.
    .meal-plain = { $worker } накормит, { $client } поест.
    .ally = { $who } и { $whom } договариваются о союзе.
    .expel = { $who } предлагает выгнать { CASE($whom, "acc") } из союза.
    .expel-plain = { $who } считает, что { $whom } союзу ни к чему.
    .move-in = { $who } просится жить к { CASE($whom, "dat") }.
    .move-in-plain = { $who } просится жить туда, где живёт { $whom }.
    .take-in = { $who } зовёт { CASE($whom, "acc") } жить к себе.
    .take-in-plain = { $who } зовёт: «{ $whom }, переезжайте ко мне».
    .raid = { $who } зовёт брать банк.
    .heal = { $worker } может перевязать { CASE($client, "acc") }.
    .heal-plain = { $client } ждёт перевязки, а возьмётся { $worker }.
    .cure = { $worker } может вылечить { CASE($client, "acc") }.
    .cure-plain = { $client } ждёт лечения, а возьмётся { $worker }.
    .fix-works = { $worker } может наладить { CASE($client, "dat") } производство.
    .fix-works-plain = { $client } ждёт ремонта, а возьмётся { $worker }.
    .fix-weapon = { $worker } может починить { CASE($client, "dat") } оружие.
    .fix-weapon-plain = { $client } хочет починить оружие, а возьмётся { $worker }.
    .works = { $who } и { $whom } думают запустить { CASE($works, "acc") }.
    .gives = { $who } отдаёт { CASE($goods, "acc") }.
    .waits = { $who } ещё { VERB($who, "думает", "думаете", "думают") }.
anarchy-tap-to-price = Нажмите на карту, чтобы назначить цену. Еда всегда идёт по предельной.
anarchy-set-price = Назначить цену
anarchy-unset-price = Обычная цена
anarchy-move-what = Передать деньги или карту
anarchy-move-to = Кому передать
    .bank = В банк
anarchy-health = Здоровье
anarchy-unhurt = без ран
anarchy-you-are-late = Вы на пути в город
anarchy-you-died = { $cause ->
        [hunger] Вы умерли от голода
        [wounds] Вы умерли от ран
        [illness] Вы умерли от болезни
       *[killed] Вас убили
    } на { $day }-й день
anarchy-in-at-dawn = На рассвете вы войдёте в лохмотьях. В первый раз дают паёк.
anarchy-not-over = Зато мёртвые решают, что свалится на живых.
anarchy-vote = Что случится завтра?
anarchy-votes = Голосов: { $n }.
anarchy-come-back = Вернуться беженцем
    .about = Победить уже нельзя, а поквитаться — можно.

## The end

anarchy-the-end = Помощь пришла
anarchy-winners = { $n ->
        [0] Победителей нет
        [1] Побеждает { $who }
       *[other] Побеждают { $who }
    }
anarchy-victory = Победа
anarchy-ending-won = Доживает до конца с имуществом на ${ $amount }.
anarchy-ending-unmet = Доживает до конца с имуществом на ${ $amount }, но своего так и не добивается.
anarchy-ending-hunger = Умирает от голода на { $day }-й день.
anarchy-ending-wounds = Умирает от ран на { $day }-й день.
anarchy-ending-illness = Умирает от болезни на { $day }-й день.
anarchy-ending-killed = Погибает на { $day }-й день от руки { CASE($who, "gen") }.
    .plain = Погибает на { $day }-й день, и весь город знает, что виной тому { $who }.
anarchy-ending-returned = Возвращается с беженцами и дотягивает до конца.
    .in-vain = Возвращается с беженцами и снова погибает на { $day }-й день.
anarchy-ending-late = До города так и не добирается.
anarchy-record = На счету { $deeds }.
    .shared = На общем счету этого места ({ $names }) { $deeds }.
anarchy-quiet-life = Всю игру не высовывается.
anarchy-tally-kills = { $n } { $n ->
        [one] убийство
        [few] убийства
       *[many] убийств
    }
anarchy-tally-attacks = { $n } { $n ->
        [one] нападение или угроза
        [few] нападения или угрозы
       *[many] нападений и угроз
    }
anarchy-tally-wins = { $n } { $n ->
        [one] победа
        [few] победы
       *[many] побед
    } в бою
anarchy-tally-trades = { $n } { $n ->
        [one] сделка
        [few] сделки
       *[many] сделок
    }
anarchy-tally-guests = { $n } { $n ->
        [one] угощение
        [few] угощения
       *[many] угощений
    }
anarchy-tally-made = { $n } { $n ->
        [one] изделие
        [few] изделия
       *[many] изделий
    }
anarchy-tally-mended = { $n } { $n ->
        [one] услуга
        [few] услуги
       *[many] услуг
    } медика или механика
anarchy-tally-tickets = { $n } { $n ->
        [one] лотерейный билет
        [few] лотерейных билета
       *[many] лотерейных билетов
    }
anarchy-chart = Кто как жил
    .about = Сколько стоили деньги и карты каждого: при раздаче и { $step ->
            [1] каждый вечер.
           *[other] каждый { $step }-й вечер.
        }
anarchy-chart-row = { $who }: при раздаче ${ $first }, в лучший день ${ $most }, в конце ${ $last }
anarchy-chart-days = День
anarchy-fates = Судьбы и тайны
anarchy-turning-points = Поворотные моменты

## Hints

anarchy-hint-board = Очерёдности нет: любой берёт телефон, делает свои дела и кладёт обратно.
anarchy-hint-reading = Нажмите на карту, чтобы узнать, что она даёт. «Мои тайны» читайте без свидетелей.
anarchy-hint-home = Очерёдности нет: покупайте, меняйтесь, грабьте. Ужин — автоматически. Закончили — нажмите «Спать».
anarchy-hint-town = Договаривайтесь вслух, а потом нажмите на игрока, чтобы скрепить сделку.
anarchy-hint-bots = Нажмите на игрока, чтобы поторговаться, попросить или пригрозить. Боты помнят и добро, и обман.
anarchy-hint-shop = Товар завозят на рассвете. О ваших покупках узнают все.
anarchy-hint-offer = Что на экране — то и будет исполнено. За обещания вслух никто не ручается.
anarchy-hint-threat = Уступите — обойдётся без ран. В бою можно потерять больше, а можно и нажиться.
anarchy-hint-sides = Помощник рискует только оружием: добыча и раны достаются двоим главным.
anarchy-hint-spoils = Деньги тянутся купюрами до $100, и всегда вслепую.
anarchy-hint-neighbours = Соседи могут тратить ваши деньги и карты, а вы — их.

## Lessons

anarchy-lesson-food = Выжить
    .aim = Цель — прожить 13 дней. День без еды стерпеть можно, два подряд — смерть. А вчера вы голодали.
    .buy = Красная табличка предупреждает о беде. Нажмите «Найти еду» и купите мешок сухарей.
    .sleep = Поужинаете вы автоматически. Обычно день идёт по часам, а сейчас нажмите «Спать».
    .morning = Вы дожили до утра. Каждый рассвет приносит событие для всего города. Но в лавке дорого, так что без людей не обойтись.
anarchy-lesson-deals = Договориться
    .talk = Очерёдности нет: действовать можно когда угодно. Торгуйтесь вслух о любой цене, телефон лишь скрепляет сделку.
    .accept = Предложения появляются внизу. Три дня еды за ваше серебро — это выгодно. Соглашайтесь.
    .ally = Теперь откройте «Город», нажмите на имя «Болт» и предложите союз.
    .allied = Союзники защищают друг друга. А если съехаться, общими станут и деньги, и еда: большие запасы кормят двоих-троих по цене одного.
anarchy-lesson-fight = Отбиться
    .law = Напасть может любой на любого. Каждый бросает две кости и прибавляет оружие, а дома помогают ещё и стены.
    .defy = Угроза! Отдайте четверть карт или деритесь. С топориком и в гараже шансы на вашей стороне: деритесь.
    .take = Вы победили! Чем больше перевес, тем богаче добыча. Забирайте свою долю.
    .wounds = При перевесе от 3 проигравший ещё и получает рану. Вторая рана — тяжёлая: без медика она убивает.
anarchy-lesson-work = Заработать
    .need = Под кнопкой «Мои тайны» — ваши потребность и черта. Чтобы победить, нужно выжить и выполнить потребность.
    .start = Ваша потребность — оружие, а вы механик с инструментами. Нажмите «Производство» и запустите кузницу.
    .end = Кузница даёт товар каждый вечер. Вот и всё! Забудете правило — нажмите на карту или новость.

anarchy-pack-list =
    .money = Деньги
    .valuables = Ценности
    .foods = Еда
    .clothes = Одежда
    .homes = Жильё
    .weapons = Оружие
    .comforts = Приятные мелочи
    .knowledge = Знания
    .blanks = Хлам
    .needs = Потребности
    .traits = Черты
    .events = События
    .productions = Производства
    .family = Семейные карты
