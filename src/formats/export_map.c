// A floor's map as a picture or as SVG.
#include "art/map/palette.h"
#include "draw/svg.h"
#include "formats/export_job.h"

typedef struct map_source {
    const map_plan *plan;
    const struct font_port *font;
    float px;
} map_source;

static const map_plan *prepare(const export_job *job, int floor) {
    map_look look = job->settings->look;
    // Walls are exported round secret rooms too, so the picture must show their floor.
    if (look.view == MAP_PLAYER && job->file->format->traits & EXPORT_WALLS)
        look.view = MAP_TABLETOP;
    return map_prepare(job->memory, job->ports, job->lair, floor, &look);
}

static const draw_list *draw_region(const void *context, arena *memory, draw_box region) {
    const map_source *source = context;
    draw_list *list = draw_new(memory, source->font);
    map_draw(source->plan, list, region, source->px);
    return list;
}

static bool encode_map(const export_job *job, int floor, codec_type type, progress watcher,
                       sink out) {
    map_source source = {prepare(job, floor), job->ports->font, (float)job->settings->px};
    draw_box bounds = map_bounds(source.plan);
    map_palette palette = map_palette_of(&job->settings->look);
    codec_picture picture = {.draw = draw_region,
                             .context = &source,
                             .origin = {bounds.x, bounds.y},
                             .scale = source.px,
                             .width = int_max(1, (int)(bounds.w * source.px)),
                             .height = int_max(1, (int)(bounds.h * source.px)),
                             .type = type,
                             .quality = job->settings->quality,
                             .shaded = map_is_painted(&palette),
                             .ink = map_is_plain(&palette) ? palette.ink : 0};
    return job->ports->codec->picture(&picture, watcher, out, job->error);
}

bool export_map_picture(const export_job *job, int floor, codec_type type, progress watcher,
                        sink out) {
    if (!job->file->shared_pictures)
        return encode_map(job, floor, type, watcher, out);
    text *shared = &job->file->shared_pictures[floor];
    if (!shared->length && !encode_map(job, floor, type, watcher, text_sink(shared))) {
        shared->length = 0;
        return false;
    }
    return out.write(out.context, shared->bytes, shared->length, job->error);
}

bool export_write_png(const export_job *job) {
    return export_map_picture(job, job->settings->floor - 1, CODEC_PNG, job->watcher, job->out);
}

bool export_write_jpeg(const export_job *job) {
    return export_map_picture(job, job->settings->floor - 1, CODEC_JPEG, job->watcher, job->out);
}

bool export_write_webp(const export_job *job) {
    return export_map_picture(job, job->settings->floor - 1, CODEC_WEBP, job->watcher, job->out);
}

bool export_write_svg(const export_job *job) {
    map_source source = {prepare(job, job->settings->floor - 1), job->ports->font, 0};
    draw_box bounds = map_bounds(source.plan);
    const draw_list *list = draw_region(&source, job->memory, bounds);
    float px = (float)job->settings->px;
    svg_page page = {bounds, bounds.w * px, bounds.h * px, NULL, job->lair->name};
    return svg_write(list, &page, job->out, job->error);
}
