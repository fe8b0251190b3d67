subdir('maps')
subdir('events')
if with_window
  subdir('desktop')
  subdir('icons')
endif
