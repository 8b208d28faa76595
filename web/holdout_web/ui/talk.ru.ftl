talk-bargain = { $ask } — и { $offer }
talk-promise = даю слово: { $offer }
talk-threat = { $ask }, а не то { $threat }
talk-reply-agree = договорились
talk-reply-refuse = и не проси
talk-reply-price = с одним условием: { $price }
talk-said = { $who }{ $aside ->
        [true] { " " }вполголоса
       *[false] { "" }
    }: «{ $to }, { $line }».
talk-aloud = { $who }: «{ $text }»
talk-whispered = { $who } шепчет: «{ $to }, { $text }»
talk-kept = { $who } держит слово: «{ $to }, { $deed }».
talk-broken = { $who } нарушает слово: «{ $to }, { $deed }».
talk-granted = { $who } выполняет просьбу: «{ CAP($asked) }».
talk-carried-out = { $who } исполняет угрозу: «{ $to }, { $deed }».
talk-bluffed = { $who } так и не исполняет угрозу: «{ $to }, { $deed }».

refusal-table-is-silent = Пока на требование не ответили, все молчат.
refusal-cannot-talk-now = Одному из вас сейчас не до уговоров.
refusal-enough-talk-for-today = На сегодня разговоров хватит.
refusal-talking-too-fast = Не так быстро. Дайте и другим вставить слово.
refusal-nothing-to-say = Тут нечего говорить.
refusal-no-such-subject = Об этом не договариваются.
refusal-already-said = Вы это уже говорили.
refusal-nothing-to-answer = Отвечать уже не нужно.
