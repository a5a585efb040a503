models += files('sg-report.c')
