rations-title = Пайки
    .about = Три дня, три карты: ест тот, чья старше.
rations-bot-random = Беспечный
rations-day = День { $day }
rations-score = { $name }: { $count }
rations-won = Сытнее всех: { $names }
rations-story-laid = { $name } кладёт { $card ->
        [hidden] карту
       *[other] карту { $card }
    }.
rations-story-fed = { $name } забирает паёк картой { $card }.
rations-refusal-cannot-lay = Дождитесь своего хода и выложите свою карту.
