test(
  'story', executable('test-story', 'test-story.c', dependencies: support_dep),
  env: test_env, suite: 'story', timeout: 600,
)
