subdir('maps')
subdir('events')
subdir('puzzles')
subdir('networks')
if with_window
  subdir('desktop')
  subdir('icons')
endif
