subdir('maps')
subdir('events')
subdir('networks')
if with_window
  subdir('desktop')
  subdir('icons')
endif
