## Faces and alliances' names

anarchy-story-alliance-named = { $who } { VERB($who, "paints", "paint") } a new name on the flag: “{ $alliance }”.
anarchy-refusal-no-such-portrait = There is no such face.
anarchy-refusal-portrait-is-taken = Someone in town has that face already.
anarchy-refusal-alliance-name-is-empty = Write something on the flag first.
anarchy-refusal-alliance-name-too-long = That will not fit on the flag: { $limit } characters at most.
anarchy-refusal-alliance-name-is-taken = Another alliance has that name already.
anarchy-refusal-alliance-name-is-unprintable = A name cannot hold line breaks or control characters.
anarchy-change-face = Change face
anarchy-faces-worn = Already about town
anarchy-face = Who do you look like?
    .granny = Granny
    .punk = Punk
    .shopkeeper = Shopkeeper
    .nurse = Nurse
    .pigtails = Top pupil
    .curlers = Next door
    .curls = Singer
    .librarian = Librarian
    .pilot = Pilot
    .grandad = Grandad
    .lad = Local lad
    .biker = Biker
    .builder = Foreman
    .professor = Professor
    .constable = Constable
    .cook = Cook
    .barista = Barista
    .clerk = Director
    .gas-mask = Gas mask
    .saucepan = Saucepan
    .hood = Hoodie
    .tinfoil = Tinfoil
    .cone = Cone
    .bear = Mascot
    .artist = Artist
    .runner = Runner
    .queen = Queen
    .florist = Florist
    .gamer = Gamer
    .skier = Skier
    .dancer = Dancer
    .witch = Witch
    .gardener = Gardener
    .reporter = Reporter
    .skater = Skater
    .sailor = Sailor
    .rocker = Rocker
    .goalie = Goalie
    .wizard = Wizard
    .cowboy = Cowboy
    .redhead = Redhead
    .conjurer = Conjurer
    .viking = Viking
    .scout = Scout
    .astronaut = Astronaut
    .frog = Frog
    .pirate = Pirate
    .bunny = Bunny
anarchy-housemates = lives with { $who }
anarchy-name-alliance = Name the alliance
    .about = What shall the flag say? Up to { $limit } characters, for the whole town to see.
    .do = Paint it on

## The dead

anarchy-let-the-day-pass = Let the day pass
anarchy-town-waits = The town waits while you decide
    .timed = You have until dusk
    .others = The town is waiting for word from the beyond: { $who }.
anarchy-jump = Jump to the end

## The streets

anarchy-is-naked = no clothes
