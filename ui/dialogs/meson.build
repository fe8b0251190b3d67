ui_sources += files('file-dialog.c', 'message.c', 'name-dialog.c')
