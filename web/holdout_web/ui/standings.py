"""How one seat of a finished match fared, for screens, which import nothing of the club's."""

from holdout.club.results import Standing as Standing
