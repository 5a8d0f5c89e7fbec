# The lessons become arrays of lines, since ISO C caps the length of one string.
fs = import('fs')
lessons = []
foreach name : ['tour', 'queens', 'one-threat', 'knight']
  text = fs.read(meson.project_source_root() / 'assets' / 'lessons' / name + '.md')
  foreach special : ['\\', '"', '?']
    text = text.replace(special, '\\' + special)
  endforeach
  lines = '",\n        "'.join(text.split('\n'))
  lessons += '    {"' + name + '", (const char *const[]){\n        "' + lines + '", NULL}},'
endforeach

sources += configure_file(
  input: 'built_in.c.in', output: 'built_in.c', configuration: {'LESSONS': '\n'.join(lessons)},
)
sources += files(
  'expect.c',
  'facts.c',
  'inline.c',
  'lesson.c',
  'lesson_builder.c',
  'lesson_check.c',
  'markdown.c',
  'presenter.c',
  'stage.c',
)
