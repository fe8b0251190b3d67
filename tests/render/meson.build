foreach name : ['palette', 'painter', 'layout', 'routes', 'export']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', 'image.c', dependencies: [render_dep, support_dep]),
    env: test_env, suite: 'render', timeout: 600,
  )
endforeach

# From glibc 2.34 the heap check is in a library of its own, which cannot be combined with ASan.
heap_check = ['MALLOC_CHECK_=3']
malloc_debug = meson.get_compiler('c').find_library('c_malloc_debug', required: false)
if malloc_debug.found() and get_option('b_sanitize') == 'none'
  heap_check += 'LD_PRELOAD=libc_malloc_debug.so.0'
endif
test(
  'heap', find_program('env'),
  args: [
    heap_check,
    executable('test-heap', 'test-heap.c', 'image.c', dependencies: [render_dep, support_dep]),
  ],
  env: test_env, suite: 'render', timeout: 600,
)
