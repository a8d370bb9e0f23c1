from jawab.cli.main import main

main()
