subdir('maps')
subdir('events')
if with_window
  subdir('desktop')
endif
