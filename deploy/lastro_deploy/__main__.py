from lastro_deploy.cli import main

main()
