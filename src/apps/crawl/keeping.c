// What the window keeps between runs without being asked: an unfinished game, and the mute switch.
// A full disk must not keep the player from leaving, so a game that cannot be put by is let go.
#include "apps/crawl/ui.h"
#include "base/storage_port.h"
#include "formats/crawl_save.h"

#define MUTE_MARK "crawl/muted"

static bool has_begun(const ucr_crawl *game) {
    return game && (game->moves || game->shots);
}

void crawl_ui_put_by(const crawl_ui *ui) {
    if (has_begun(ui->game) && ui->game->status == UCR_CRAWL_PLAYING)
        crawl_save_store(ui->game, CRAWL_UNFINISHED, ui->host->ports, &(ucr_error){0});
}

void crawl_ui_forget_put_by(const crawl_ui *ui) {
    if (has_begun(ui->game))
        crawl_save_clear(CRAWL_UNFINISHED, ui->host->ports, &(ucr_error){0});
}

void crawl_ui_offer_put_by(crawl_ui *ui) {
    bool found, in_setup = ui->in_setup;
    ucr_crawl_settings asked = ui->setup.settings;
    ucr_crawl *left = crawl_save_fetch(CRAWL_UNFINISHED, ui->host->ports, &found, &(ucr_error){0});
    if (!left || !(in_setup || (ui->host->browser && left->seed == ui->game->seed &&
                                !memcmp(&left->settings, &asked, sizeof asked)))) {
        ucr_crawl_free(left);
        return;
    }
    crawl_ui_adopt(ui, left, "Your last game is as you left it.");
    ui->in_setup = in_setup;
    ui->setup.settings = asked;
}

bool crawl_ui_remembers_mute(const app_host *host) {
    arena memory = {0};
    bool found = false;
    host->ports->storage->read(MUTE_MARK, &(text){.memory = &memory}, &found, &(ucr_error){0});
    arena_free(&memory);
    return found;
}

bool crawl_ui_keep_mute(const crawl_ui *ui, ucr_error *error) {
    const struct storage_port *storage = ui->host->ports->storage;
    return ui->muted ? storage->write(MUTE_MARK, "\n", 1, error)
                     : storage->remove(MUTE_MARK, error);
}
