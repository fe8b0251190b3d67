ui_sources += files('sound.c', 'speaker.c', 'synth.c')
