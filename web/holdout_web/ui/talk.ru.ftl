talk-bargain = { $ask } — и { $offer }
talk-promise = даю слово: { $offer }
talk-threat = { $ask }, а не то { $threat }
    .brief = { $ask }, а не то…
talk-reply-agree = договорились
talk-reply-refuse = и не проси
talk-you = Вы
-talk-e = { $own ->
        [true] е
       *[false] { "" }
    }
talk-said = { $who }{ $aside ->
        [true] { " " }вполголоса
       *[false] { "" }
    }: «{ $opening }{ $to }, { $line }».
talk-voiced =
    .agree = { $who } соглашается: «{ $line }»
    .refuse = { $who } отказывает: «{ $line }»
talk-in-full = { $called } ({ $name })
talk-aloud = { $who }: «{ $text }»
talk-whispered = { $who } шепчет{ -talk-e }: «{ $to }, { $text }»
talk-kept = { $who } держит{ -talk-e } слово: «{ $to }, { $deed }».
    .several = { $names } держат слово.
talk-broken = { $who } нарушает{ -talk-e } слово: «{ $to }, { $deed }».
talk-unmet = { $who } не выполняет{ -talk-e } обещанного: «{ $to }, { $deed }».
talk-granted = { $who } выполняет{ -talk-e } просьбу: «{ CAP($asked) }».
talk-carried-out = { $who } исполняет{ -talk-e } угрозу: «{ $to }, { $deed }».
talk-bluffed = { $who } так и не исполняет{ -talk-e } угрозу: «{ $to }, { $deed }».

refusal-table-is-silent = Пока на требование не ответили, все молчат.
refusal-cannot-talk-now = Одному из вас сейчас не до уговоров.
refusal-enough-talk-for-today = На сегодня разговоров хватит.
refusal-talking-too-fast = Не так быстро. Дайте и другим вставить слово.
refusal-nothing-to-say = Тут нечего говорить.
refusal-no-such-subject = Об этом не договариваются.
refusal-cannot-be-done = Сейчас правила этого всё равно не позволят.
refusal-already-said = Вы это уже говорили.
refusal-nothing-to-answer = Отвечать уже не нужно.

talk = Разговор
talk-nobody = Сейчас договариваться не с кем.
talk-too-late = Момент упущен.
talk-more = Ещё…
talk-other-terms = Предложить другое
talk-with-price = + { $price }
talk-to-one = { $to }, { $line }
talk-as = Кто говорит
talk-to = Кому
talk-ask = Попросить
talk-threaten = Пригрозить
talk-give-word = Дать слово
talk-in-return = Предложить взамен
talk-aside = Вполголоса: другие не услышат
talk-line = { CAP($line) }
talk-cue = «{ CAP($line) }!»
    .own = Можно сказать: «{ CAP($line) }!»
    .named = { $who } может сказать: «{ CAP($line) }!»
talk-attacked = На вас нападает { $who }! { $cue }
talk-awaited = { $cue } Все ждут вас.
talk-say-nothing = Не просить
talk-agree = Согласиться
talk-refuse = Отказать
talk-name-price = Назвать цену
talk-keep = Сдержать
talk-claim = Предложить
talk-carry-out = Исполнить
talk-later = Не сейчас
talk-standing = { $who }{ $stage ->
        [asked] { "" }
        [priced] { " " }называет цену
        [defied] { " " }грозит
       *[other] { " " }обещает
    }: «{ $to }, { $line }».
    .own = Вы { $stage ->
        [asked] попросили
        [priced] назвали цену
        [defied] пригрозили
       *[other] обещали
    }: «{ $to }, { $line }».
talk-text = Пара слов
talk-whisper = Шепнуть
    .about = Шёпот видите только вы двое, даже после партии.
whispers = Шёпот
    .undelivered = (ещё не доставлено)
talk-to-all = Сказать всем
talk-react = Реакции
    .yes = Одобрение
    .laugh = Смех
    .fear = Ужас
    .anger = Злость
    .plea = Мольба
talk-honours = Кто держал слово
talk-faithful = Человек слова
    .count = { $who }. Сдержано обещаний: { $count }.
talk-treacherous = Само коварство
    .count = { $who }. Нарушено обещаний: { $count }.

advice = Что посоветуешь?
    .about = Это совет бота. Он знает только то, что знаете вы.
advice-wait = Я бы подождал: решать пока нечего.
advice-speak-up = Попросите помощи, если она нужна, или играйте дальше без неё.
reason-awaited = Игра ждёт вас: без вашего хода ничего не произойдёт.
advice-unnamed = Доверьте этот ход мне.
advice-follow = Так и сделать
advice-answer = Ответить: «{ $to }, { $line }».
reason-worth-agreeing = Получите больше, чем отдадите.
reason-not-worth-agreeing = Отдадите больше, чем получите.
reason-as-agreed = Таков был уговор.
