from cltc.cli.main import main

raise SystemExit(main())
