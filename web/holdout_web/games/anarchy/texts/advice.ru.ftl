anarchy-advise-done = На этом закончить.
anarchy-advise-orders = Немного подождать.
anarchy-advise-fast = Сегодня не ужинать.
anarchy-advise-sup = Сегодня поужинать.
anarchy-advise-guests = Позвать гостей к столу: { $who }.
anarchy-advise-no-guests = Никого не звать на ужин.
anarchy-advise-eat = Подать на стол «{ $card }». Гость — { $who }.
anarchy-advise-show = Показать всем карту «{ $card }».
anarchy-advise-use = Пустить в дело карту «{ $card }».
anarchy-advise-buy = Купить карту «{ $card }».
anarchy-advise-sell = Продать карту «{ $card }».
anarchy-advise-lottery = Купить лотерейный билет.
anarchy-advise-accept = Принять предложение.
anarchy-advise-decline = Отклонить предложение.
anarchy-advise-withdraw = Отозвать своё предложение.
anarchy-advise-leave = Выйти из союза.
anarchy-advise-move-out = Съехать.
anarchy-advise-work = { $deed ->
        [heal] Перевязать рану. Пациент
        [cure] Вылечить болезнь. Пациент
       *[other] Заняться починкой. Владелец
    } — { $who }.
anarchy-advise-produce = Открыть производство: «{ $card }».
anarchy-advise-attack = Напасть { $where ->
        [home] на дом
       *[person] на улице
    }. Цель — { $who }.
anarchy-advise-threaten = Пригрозить. Цель — { $who }.
anarchy-advise-give-in = Уступить.
anarchy-advise-defy = Не уступать.
anarchy-advise-side = { $side ->
        [attack] Поддержать нападение.
        [defend] Встать на защиту.
       *[none] Не вмешиваться.
    }
anarchy-advise-take = Забрать{ $count ->
        [0] { " " }свою долю не глядя
       *[other] : { $cards }
    }{ $kill ->
        [true] { " " }— и добить
       *[false] { "" }
    }.
anarchy-advise-loot = Взять карту «{ $card }».
anarchy-advise-vote = Голосовать за событие «{ $card }».
anarchy-advise-offer =
    .trade = Предложить обмен. Партнёр — { $who }.
    .meal = { $mine ->
        [true] Предложить место за своим столом. Гость — { $who }.
       *[false] Напроситься на обед. Хозяин — { $who }.
    }
    .ally = Предложить союз. Партнёр — { $who }.
    .move-in = Попроситься жить под одной крышей. Сосед — { $who }.
    .raid = Предложить налёт на банк.
    .heal = Попросить о перевязке. Помочь может { $who }.
    .cure = Попросить о лечении. Помочь может { $who }.
    .fix-works = Попросить о починке. Помочь может { $who }.
    .works = Предложить общее производство: «{ $card }». Партнёр — { $who }.
anarchy-advised-terms =
    .give = Вы отдаёте: { $goods }.
    .get = Вы получаете: { $goods }.

anarchy-reason-mending = Раны, болезни и поломки потом обойдутся дороже.
anarchy-reason-provisions = Еда, привычки и плата за жильё — прежде всего.
anarchy-reason-fees = За ремесло, о котором никто не знает, не платят.
anarchy-reason-production = Работающее производство приносит товар день за днём.
anarchy-reason-secret-need = Это приближает вас к тайной цели.
anarchy-reason-hospitality = Свободные места — для своих, пока есть чем делиться.
anarchy-reason-company = Вместе и безопаснее, и дешевле.
anarchy-reason-cheap-meal = Пустое место за столом — это пропавшая еда.
anarchy-reason-better-than-the-bank = У горожан можно выторговать то, чего не даст банк.
anarchy-reason-starving = Без еды вы не переживёте эту ночь.
anarchy-reason-plunder = Похоже, сила себя окупит.
anarchy-reason-rationing = Еды до конца не хватит, а один голодный день не повредит.
anarchy-reason-time-to-eat = Голодать сегодня незачем.
anarchy-reason-good-offer = Условия вам подходят.
anarchy-reason-poor-offer = Вам это невыгодно или не по силам.
anarchy-reason-no-answer = Ответа нет слишком долго.
anarchy-reason-awaiting-an-answer = Вам вот-вот ответят.
anarchy-reason-nothing-more = Других дел сейчас нет.
anarchy-reason-safer-to-give-in = Драка, скорее всего, обойдётся дороже.
anarchy-reason-good-odds = Шансы на вашей стороне.
anarchy-reason-own-people = Напали на ваших.
anarchy-reason-share-of-the-spoils = Победа своих выгодна и вам.
anarchy-reason-not-my-fight = Можно пострадать, а ссора не ваша.
anarchy-reason-worth-most = Ничего ценнее для вас тут не видно.
anarchy-reason-any-will-do = Подойдёт любое: я выбрал наугад.
