from cltc.cli import main

raise SystemExit(main())
