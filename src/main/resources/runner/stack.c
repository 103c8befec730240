/*
 * Linked with a learner's program on Linux, with --wrap=main. A judge's stack is as large as its
 * memory limit. A machine may forbid the first thread's stack to grow so far, so main gets a thread.
 */
#include <pthread.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(int count, char **arguments, char **environment);

struct call {
  int count;
  char **arguments, **environment;
};

static void *run(void *given) {
  struct call *call = (struct call *) given;
  exit(__real_main(call->count, call->arguments, call->environment));
}

int __wrap_main(int count, char **arguments, char **environment) {
  struct call call = {count, arguments, environment};
  pthread_attr_t stack;
  pthread_t thread;
  pthread_attr_init(&stack);
  pthread_attr_setstacksize(&stack, 256 << 20);
  /* As wide as Linux's own, so that a large frame does not step over it. */
  pthread_attr_setguardsize(&stack, 1 << 20);
  if (pthread_create(&thread, &stack, run, &call) != 0) {
    run(&call);
  }
  return pthread_join(thread, NULL);
}

#ifdef __cplusplus
}
#endif
