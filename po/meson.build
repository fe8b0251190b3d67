mo_files = []
subdir('it/LC_MESSAGES')
subdir('en/LC_MESSAGES')
