pages += files('sg-lock-page.c', 'sg-teaching-page.c')
