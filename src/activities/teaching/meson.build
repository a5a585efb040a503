pages += files('sg-teaching-page.c')
