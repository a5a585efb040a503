pages += files('sg-backups-page.c')
