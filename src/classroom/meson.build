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
  'answer.c',
  'draft.c',
  'expect.c',
  'facts.c',
  'folder.c',
  'inline.c',
  'lesson.c',
  'markdown.c',
  'marking.c',
  'pile.c',
  'presenter.c',
  'puzzles.c',
  'question.c',
  'rehearsal.c',
  'sheets.c',
  'stage.c',
  'worksheet.c',
)
