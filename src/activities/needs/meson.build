models += files('sg-findings.c', 'sg-pupil-game.c', 'sg-pupil-record.c', 'sg-remedies.c', 'sg-replay.c')
pages += files('sg-findings-view.c', 'sg-pupil-page.c', 'sg-replay-page.c', 'sg-report-rows.c')
templates += ['activities/needs/sg-pupil-page.ui', 'activities/needs/sg-replay-page.ui']
