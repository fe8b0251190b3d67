ui_sources += files('sound.c', 'synth.c')

speaker_lib = static_library(
  'oceano-speaker', 'speaker.c',
  c_args: '-DOC_HAVE_PULSEAUDIO=@0@'.format(pulse_dep.found().to_int()),
  dependencies: [engine_headers_dep, pulse_dep],
)
speaker_dep = declare_dependency(link_with: speaker_lib)
