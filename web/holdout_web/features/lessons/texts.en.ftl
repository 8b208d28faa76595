lesson-learner = Newcomer
lesson-of = { $number } of { $total }
lesson-follow = In this lesson, make the move that the note at the top asks for.
lesson-press-next = Read the note at the top, then tap Next.
lessons-done = That is all you need. Hints will explain the rest as you play.
lessons-again = Start the tutorial again
