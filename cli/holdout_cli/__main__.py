import sys

from holdout_cli.main import main

sys.exit(main())
