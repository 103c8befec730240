/* Linked with a learner's program on Linux. A judge's stack is as large as its memory limit. */
#include <sys/resource.h>

__attribute__((constructor)) static void give_a_judges_stack(void) {
  struct rlimit stack;
  rlim_t wanted = (rlim_t) 256 << 20;
  if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < wanted) {
    stack.rlim_cur = stack.rlim_max < wanted ? stack.rlim_max : wanted;
    setrlimit(RLIMIT_STACK, &stack);
  }
}
