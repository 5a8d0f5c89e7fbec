subdir('grading')
subdir('lessons')
subdir('worksheets')
