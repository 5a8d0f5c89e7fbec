uses += dependency('libcmark-gfm', include_type: 'system')

# Lessons and example boards become arrays of lines, since ISO C caps the length of one string.
fs = import('fs')
built_in = {
  'lessons': [
    'tour.md', 'queens.md', 'rooks.md', 'domination.md', 'one-threat.md', 'knight.md', 'mazes.md',
    'knights-tour.md',
  ],
  'boards': [
    'nauck-1850.txt', 'ibm-8x8.txt', 'ibm-30x30.txt', 'ibm-30x30-product.txt', 'pat-1128.txt',
  ],
}
tables = {}
foreach folder, names : built_in
  rows = []
  foreach name : names
    text = fs.read(meson.project_source_root() / 'assets' / folder / name)
    foreach special : ['\\', '"', '?']
      text = text.replace(special, '\\' + special)
    endforeach
    lines = '",\n        "'.join(text.split('\n'))
    rows += '    {"' + fs.stem(name) + '", (const char *const[]){\n        "' + lines + '", NULL}},'
  endforeach
  tables += {folder.to_upper(): '\n'.join(rows)}
endforeach

sources += configure_file(input: 'built_in.c.in', output: 'built_in.c', configuration: tables)
sources += files(
  'dialect.c',
  'expect.c',
  'facts.c',
  'formula.c',
  'inline.c',
  'lesson.c',
  'lesson_builder.c',
  'lesson_check.c',
  'lesson_print.c',
  'markdown.c',
  'presenter.c',
  'printed_text.c',
  'stage.c',
  'table.c',
)
