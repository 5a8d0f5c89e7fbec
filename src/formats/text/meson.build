sources += files('clean.c', 'lines.c', 'markup.c', 'span.c')
