// QProcess shares its memory with a child until that runs its program. The thread sanitizer takes that for a fork, and
// crashes. This stands in for the C library's function, and gives the child a copy.
#ifdef __SANITIZE_THREAD__

#include <linux/sched.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" [[gnu::no_sanitize_thread]] int plainClone(int (*run)(void *), void * /*stack*/, int flags, void *argument,
                                                      int *descriptor) asm("clone");

int plainClone(int (*run)(void *), void * /*stack*/, int flags, void *argument, int *descriptor)
{
    const long child = syscall(SYS_clone, flags & ~(CLONE_VM | CLONE_VFORK), nullptr, descriptor, nullptr, nullptr);
    if (child == 0) {
        _exit(run(argument));
    }
    return static_cast<int>(child);
}

#endif
