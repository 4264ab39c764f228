#include "launcher/visit.h"

#include "base/fd.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/failure.h"
#include "launcher/berth.h"
#include "launcher/session.h"

#include <sys/param.h>

/* How long a teardown waits for the runner to commit the verdict, since the two would compete for the processors. */
enum { TEARDOWN_GRACE_MS = 100 };

struct visit {
    const struct site *site;
    struct launcher_run run;
    struct packet_descriptors sent;
    struct handover handover;
    struct buffer request;
    struct cached_image *image;
    struct berth *berth;
    struct session session;
    bool started;
};

static bool tell(const struct visit *visit, const struct launcher_message *message,
                 const struct packet_descriptors *descriptors, struct error *err)
{
    return packet_send(visit->session.caller->socket, message, sizeof(*message), descriptors, err);
}

static struct launcher_message greeting(const struct backend *backend, const struct settings *settings)
{
    struct launcher_message message = LAUNCHER_MESSAGE(LAUNCHER_HELLO);

    TEXT_COPY(message.hello.isolation, backend->isolation);
    message.hello.slots = settings->launcher_slots;
    message.hello.memory_bytes = berths_memory();
    message.hello.most = (struct allowance){
        .limits.cpu_millicores = settings->max_run_cpu_millicores,
        .limits.memory_bytes = MIN(settings->max_run_memory, berths_memory() - SANDBOX_OVERHEAD_BYTES),
        .limits.deadline_ms = settings->max_run_deadline,
        .limits.output_bytes = settings->max_run_output,
        .scratch_bytes = settings->max_run_scratch,
        .processes = settings->max_run_processes,
        .egress = backend->offers_egress,
    };
    return message;
}

static bool read_request(int fd, struct buffer *request, struct error *err)
{
    uint64_t size;

    if (!fd_regular_size(fd, &size, err))
        return false;
    if (size > request->max)
        return error_set(err, "it is larger than %s", text_size(request->max).text);

    AUTO_FREE char *bytes = xmalloc(size + 1);
    return fd_read_at(fd, bytes, size, 0, err) && buffer_append(request, bytes, size);
}

static bool take_order(struct visit *visit, struct error *err)
{
    const struct site *site = visit->site;
    const struct launcher_message hello = greeting(visit->session.backend, site->settings);
    struct launcher_message order;

    if (!tell(visit, &hello, NULL, err))
        return failure_mark(err, FAILURE_CANCELLED);
    if (!caller_receive(visit->session.caller, LAUNCHER_RUN, &order, &visit->sent, err))
        return false;
    visit->run = order.run;
    if (!allowance_check(&order.run.allowance, &hello.hello.most, err))
        return false;
    if (!read_request(visit->sent.fds[RUN_REQUEST], &visit->request, err))
        return error_context(err, "the request");
    visit->handover.manifest = visit->sent.fds[RUN_MANIFEST];
    visit->handover.material = caller_material(site->settings->scratch_dir, site->runner, &order.run.material,
                                               visit->sent.fds[RUN_MATERIAL], err);
    return visit->handover.material >= 0;
}

static bool get_sandbox(struct visit *visit, struct error *err)
{
    struct session *session = &visit->session;

    visit->image = image_cache_get(session->caller, &visit->run.image, err);
    visit->berth = visit->image ? berth_claim(session->caller, visit->image, &visit->run.allowance, err) : NULL;
    if (!visit->berth)
        return false;
    session->sandbox = berth_sandbox(visit->berth);
    session->limits = visit->run.allowance.limits;
    session->transcript = transcript_new((size_t)session->limits.output_bytes,
                                         (size_t)visit->site->settings->max_run_log);
    return session_await_boot(session, err);
}

static bool start(struct visit *visit, struct error *err)
{
    if (!visit->session.backend->furnish(visit->session.sandbox, &visit->handover, err))
        return false;

    int listener = visit->handover.egress_listener;
    const struct packet_descriptors descriptors = {{listener}, listener >= 0};
    visit->started = tell(visit, &LAUNCHER_MESSAGE(LAUNCHER_STARTED), &descriptors, err);
    return visit->started;
}

static struct launcher_message ending(const struct error *failure)
{
    struct launcher_message message = LAUNCHER_MESSAGE(LAUNCHER_ENDED);

    if (failure) {
        message.ended.failure = failure_of(failure);
        TEXT_COPY(message.ended.detail, failure->message);
    }
    return message;
}

/* A runner that has left cannot be told, and one that gets nothing fails the run. */
static void answer(const struct visit *visit, const struct error *failure)
{
    const struct session *session = &visit->session;
    AUTO_DESCRIPTORS struct packet_descriptors files = {0};
    struct launcher_message message = ending(failure);
    struct error untold = {0};

    if (visit->started) {
        AUTO_BUFFER struct buffer log = transcript_log(&session->transcript);
        const struct buffer *output = &session->transcript.output;
        files.fds[ENDED_OUTPUT] = fd_from_bytes(output->data, failure ? 0 : output->size, &untold);
        files.fds[ENDED_LOG] = fd_from_bytes(log.data, log.size, &untold);
        files.count = ENDED_DESCRIPTORS;
    }
    message.ended.wall_ms = session->wall_ms;
    message.ended.cpu_ms = session->cpu_ms;
    message.ended.peak_memory_bytes = session->peak_memory_bytes;
    if (!tell(visit, &message, &files, &untold))
        log_event(LOG_DEBUG, "run.unanswered", "error", untold.message);
}

static void log_ending(const struct visit *visit, const struct error *failure)
{
    const struct session *session = &visit->session;

    /* Whoever only wanted the greeting leaves without an order. */
    if (failure && failure_of(failure) == FAILURE_CANCELLED && !digest_is_set(&visit->run.image))
        return;
    log_event(failure ? LOG_WARNING : LOG_INFO, visit->started ? "run.ended" : "run.not_started",
              "image", digest_or_null(&visit->run.image),
              "sandbox", session->sandbox ? session->sandbox->name.text : NULL,
              "wall_ms", LOG_NUMBER(session->wall_ms),
              "code", failure ? failure_code(failure_of(failure)) : NULL,
              "error", failure ? failure->message : NULL);
}

/* A run that failed may still be running, so only one that ended well gets the grace. */
static void settle(struct visit *visit, bool ended_well)
{
    const struct caller *caller = visit->session.caller;
    struct error untold = {0};

    fd_close(&visit->handover.material);
    fd_close(&visit->handover.egress_listener);
    packet_descriptors_close(&visit->sent);
    if (ended_well && !berths_are_wanted())
        fd_wait_readable(caller->socket, TEARDOWN_GRACE_MS);
    if (!visit->berth || berth_release(visit->berth))
        tell(visit, &LAUNCHER_MESSAGE(LAUNCHER_SETTLED), NULL, &untold);
    if (visit->started && !latch_is_set(caller->stopping))
        berths_refill(visit->image, &visit->run.allowance);
    if (visit->image)
        image_cache_release(visit->image);
}

void visit_serve(const struct backend *backend, const struct site *site, const struct caller *caller)
{
    struct error err = {0};
    struct visit visit = {
        .site = site,
        .handover = {.material = -1, .egress_listener = -1},
        .request = BUFFER(LAUNCHER_MAX_REQUEST),
        .session = {.backend = backend, .caller = caller},
    };
    bool ended_well = take_order(&visit, &err)
                      && get_sandbox(&visit, &err)
                      && start(&visit, &err)
                      && session_run(&visit.session, &visit.request, visit.handover.manifest_size, &err);

    answer(&visit, ended_well ? NULL : &err);
    log_ending(&visit, ended_well ? NULL : &err);
    buffer_free(&visit.request);
    transcript_free(&visit.session.transcript);
    settle(&visit, ended_well);
}

void visit_refuse(int socket, const struct error *reason)
{
    const struct launcher_message message = ending(reason);
    struct error untold = {0};

    log_event(LOG_WARNING, "caller.refused", "error", reason->message);
    packet_send(socket, &message, sizeof(message), NULL, &untold);
}
