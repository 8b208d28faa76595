## A human master's overview, stand-in and real dice

anarchy-to-the-desk = To the game master’s desk
anarchy-overview = How everyone stands
    .all = Alive: { $n }
    .food = Short of food: { $n }
    .health = Hurt or ill: { $n }
    .need = Need unmet: { $n }
    .hungry = starving
    .met = Need met:
    .unmet = Need unmet:
anarchy-act-for = Act for this player
    .about = For someone with no phone. Everyone is told.
    .asked = { $who } must answer, and has no phone.
    .now = Answer
anarchy-acting = You are acting for { $who }
    .stop = To the desk
anarchy-real-dice = Real dice
anarchy-question-dice = { $where ->
        [bank] Dice: { $who } leads a raid
       *[other] Dice: { $who } against { $whom }
    }
anarchy-enter-dice =
    .all = Let the app throw
    .rest = The app throws the rest
    .done = Count them
    .die = The die shows { $n }
    .erase = Take the last die back
anarchy-story-master-acts-for = The game master acts for { $who }.
anarchy-story-master-takes-dice = From now on, real dice are thrown before the game master.
anarchy-story-master-leaves-dice = The app throws the dice again.
anarchy-refusal-not-the-dice = Each die shows 1 to 6, and this fight takes { $limit } of them.
