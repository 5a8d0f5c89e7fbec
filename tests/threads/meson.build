executable('background-jobs', 'jobs.c', dependencies: layers['ui'])
