## The debrief

anarchy-debrief = Debrief
    .open = Talk it over
    .about = What kind of world did you make? Pictures and questions for the group.
    .names = Names
    .print = Print
    .back = Back
    .next = Next
anarchy-debrief-role = First, leave your role
    .down = Put your cards and phones away. Stand up, shake yourself out, and sit somewhere new.
    .name = In turn, say: “I am not my character. My name is …, and today I really had … for breakfast.”
    .game = What was done in the game stays in the game. Debts, threats and alliances end here.
    .thanks = Find someone you fought, robbed or turned away, and thank them for the game.
    .pass = We talk about what happened, not about who is bad. Anyone may pass, or talk to the leader afterwards.
anarchy-debrief-town = The town that you made
    .lived = { $n } of { $of } lived through { $days ->
            [one] the one day
           *[other] all { $days } days
        }.
    .hunger = Starved: { $n }
    .wounds = Died of wounds: { $n }
    .illness = Died of illness: { $n }
    .killed = Killed: { $n }
    .other = Died of other causes: { $n }
anarchy-debrief-fed = Who fed whom
    .count = { $n ->
            [0] Nobody fed anyone for nothing.
            [one] Food was shared for nothing once.
           *[other] Food was shared for nothing { $n } times: { $by } gave, and { $to } received.
        }
    .most = Shared most often: { $who }.
    .most-often = Were fed most often: { $who }.
    .key = An arrow runs from the one who fed to the one who ate. Neighbours count too.
anarchy-debrief-allied = Who stood together
    .count = { $n ->
            [0] Nobody made an alliance.
           *[other] { $n } of { $of } were in an alliance at some time.
        }
    .together = Of those, { $n } of { $of } survived.
    .alone = Of the rest, { $n } of { $of } did.
    .key = A line joins two allies. An empty dot never had one.
anarchy-debrief-violence = The first violence
    .none = Nobody attacked or threatened anyone.
    .attacked = It began on day { $day }, with an attack.
    .threatened = It began on day { $day }, with a threat.
    .between = { $who } against { $whom }.
    .after = { $n ->
            [0] It never happened again.
           *[other] Attacks and threats after that: { $n }.
        }
    .help = Meals, gifts, care and shelter
    .force = Attacks and threats
    .key = Each column is a day.
anarchy-debrief-robbed = Who robbed whom
    .count = { $n ->
            [0] Nobody was robbed.
            [one] There was one robbery.
           *[other] There were { $n } robberies: { $by } robbed, and { $to } lost by it.
        }
    .most = Robbed others most often: { $who }.
    .most-often = Were robbed most often: { $who }.
    .key = An arrow runs from the robber to the robbed. Giving in to a threat counts too.
anarchy-debrief-wealth = Rich and poor
    .shares = { $day ->
            [0] At the deal
           *[other] After day { $day }
        }, the richest { $few } had { $richest }% of everything, and the poorest { $few } had { $poorest }%.
    .richest = The richest quarter’s share
    .poorest = The poorest quarter’s share
    .key = A column is all that the living owned that day, at the bank’s prices. Day 0 is the deal.
anarchy-debrief-hunger = Hunger and plenty
    .count = { $n ->
            [0] Nobody starved.
           *[other] { $n } starved to death.
        }
    .plenty = In { $n } of these deaths, someone else had food for three days or more.
    .food = On day { $day }, { $n } starved. The living had { $total } days of food between them, and one had { $most }.
    .wealth = On day { $day }, { $n } starved. The living owned ${ $total } between them, and one had ${ $most }.
    .key-food = A column is one player’s days of food that evening.
    .key-wealth = A column is all that one player owned that evening.
anarchy-debrief-questions = Questions for the group
anarchy-debrief-ask =
    .feelings = { $n } of { $of } survived. What was your hardest moment, and what did you feel then?
    .violence = Force was first used on day { $day }. What made it seem worth it, and what did everyone else do?
    .peace = Nobody attacked anyone, though the rules allowed it. What held you back?
    .violence-unseen = When did you first think of taking something by force? What did you decide?
    .killed = { $n ->
            [one] One player was
           *[other] { $n } players were
        } killed, though the winner could have spared them. Where did each of you draw the line?
    .turned = { $n } of you used force only after it was used on you. Did that stop it, or pass it on?
    .raided = { $n } of you raided the bank. Did that feel different from robbing a person? Why?
    .peaceful = { $of } of you never started a fight, and { $n } of those survived. Was it a choice, or did you lack the means?
    .healed = Someone treated another { $n ->
            [one] once
           *[other] { $n } times
        }. What is a fair price when a life depends on it?
    .fed = { $n } of { $of } shared food for nothing. Whom did you choose to feed, and whom not?
    .unfed = Nobody shared food for nothing. Did anyone ask? What would have made you give?
    .fed-unseen = Raise a hand if someone fed you for nothing. Why do you think they did?
    .allied = { $n } of you never had an ally. Was that by choice? How did the alliances decide whom to let in?
    .all-allied = Everyone was in an alliance at some time. What did you owe your own people, and what the rest?
    .unallied = Nobody made an alliance. What would it have taken for you to trust someone?
    .allied-unseen = Whom did you trust, and why? Who was left with nobody?
    .wealth-grew = The richest quarter’s share grew from { $before }% to { $after }%. How much was luck, how much work, and how much force?
    .wealth-held = The richest quarter began with { $before }% of everything and ended with { $after }%. What kept the gap from growing?
    .wealth-once = The richest quarter had { $rich }% of everything, and the poorest { $poor }%. Did the lucky owe the others anything?
    .wealth-unseen = Some were dealt far more than others. Did the lucky owe the others anything?
    .plenty = On day { $day } hunger killed, while { $n } of you had food for three days or more. Who knew? Whose business was it?
    .starved = Hunger first killed on day { $day }. Who knew that it was coming? Could the town have prevented it?
    .nobody-starved = Nobody starved. Who or what do you have to thank for that?
    .rule = If you could all agree on one rule on the first morning, what would it be, and who would see that it was kept?
    .life = No rule told you to share or to rob. Where in your own life do people make their world in the same way?
