#include "support/stack.h"

#include <pthread.h>

void *call_with_stack(size_t bytes, void *(*function)(void *data), void *data)
{
    pthread_attr_t attributes;
    pthread_t thread;
    void *result = NULL;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, bytes);
    if (pthread_create(&thread, &attributes, function, data) == 0)
        pthread_join(thread, &result);
    else
        result = function(data);
    pthread_attr_destroy(&attributes);
    return result;
}
