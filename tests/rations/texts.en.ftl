rations-title = Rations
    .about = Three days, three cards: the highest eats.
rations-bot-random = Careless
rations-day = Day { $day }
rations-score = { $name }: { $count }
rations-won = Best fed: { $names }
rations-story-laid = { $name } lays { $card ->
        [hidden] a card
       *[other] { $card }
    }.
rations-story-fed = { $name } takes the ration with { $card }.
rations-refusal-cannot-lay = Wait for your turn, then lay a card of your own.
