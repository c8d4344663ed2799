// The right panel for the room, the thing or the door that is selected. Each field's key holds the
// record's id, so that text which settles late cannot land on another.
#include "apps/editor/parts.h"

#define KEY(name) FORMAT("%s%s", prefix, name)

static void add_section(app_controls *controls, app_form *form, const key_section *section,
                        bool with_aloud) {
    VEC_EACH (const key_block, block, section->blocks) {
        text words = {.memory = controls->memory};
        text_add(&words, block->kind == KEY_ITEM ? "• " : "");
        text_add(&words, key_line_text(controls->memory, &block->line));
        // A panel is too narrow for a table, so each cell follows its heading.
        for (int i = block->columns; i < block->cells.count; i++)
            text_printf(&words, "%s%s %s",
                        i == block->columns  ? ""
                        : i % block->columns ? ", "
                                             : "\n",
                        key_line_text(controls->memory, &block->cells.items[i % block->columns]),
                        key_line_text(controls->memory, &block->cells.items[i]));
        if (with_aloud || block->kind != KEY_READ_ALOUD)
            ADD_FIELD(block->kind == KEY_HEADING ? APP_HEADING : APP_NOTE, "entry", words.bytes);
    }
}

// "2 × Ogre, Wolf"
static const char *roster(const editor *self, arena *memory, int area) {
    const area_facts *facts = index_facts(self->scene.index, area);
    text words = {.memory = memory};
    VEC_EACH (lair_thing *, thing, facts->things) {
        int count = 0;
        bool first = thing_is_foe(*thing);
        VEC_EACH (lair_thing *, other, facts->things) {
            bool alike =
                first && thing_is_foe(*other) && text_equal((*other)->name, (*thing)->name);
            first &= !alike || other >= thing;
            count += alike;
        }
        if (first)
            text_printf(&words, "%s%s%s", words.length ? ", " : "",
                        count > 1 ? text_format(memory, "%d × ", count) : "", (*thing)->name);
    }
    return text_string(&words);
}

static void add_fight(const editor *self, app_controls *controls, app_form *form, int area) {
    const ucr_lair *lair = self->doc.lair;
    const char *fight = scene_fight(self, controls->memory, area);
    text budgets = {.memory = controls->memory};
    for (fight_grade grade = GRADE_LOW; grade <= GRADE_HIGH; grade++) {
        text_printf(&budgets, "%s%s ", grade == GRADE_LOW ? "Budgets: " : ", ",
                    fight_grade_names[grade]);
        text_add_thousands(&budgets, bestiary_budget(lair->level, lair->party, grade));
    }
    ADD_FIELD(APP_HEADING, "fight", fight ? fight : "No fight here",
              fight ? FORMAT("%s\n%s", roster(self, controls->memory, area), budgets.bytes) : NULL,
              .warning = bestiary_area_rating(self->recipe.theme->bestiary, self->scene.index,
                                              area) == GRADE_OVER);
    VEC_EACH (const lair_fault, fault, self->scene.faults)
        if (fault->area == area)
            form_add_fault(controls, form, fault);
}

static void add_room_type(const editor *self, app_controls *controls, app_form *form,
                          const lair_area *area, const char *prefix) {
    item_vec purposes = {0};
    bool known = theme_find_room(self->recipe.theme, area->purpose);
    if (!known)
        VEC_PUSH(controls->memory, purposes, (app_item){.id = "", "None"});
    VEC_EACH (const theme_room, room, self->recipe.theme->rooms)
        VEC_PUSH(controls->memory, purposes,
                 (app_item){.id = room->id, scene_words(controls->memory, room->id)});
    controls_add_choice(
        controls, form,
        (app_field){.key = KEY("role"), .label = "Type", .text = area_role_names[area->role]},
        area_role_names);
    ADD_FIELD(APP_CHOICE, KEY("purpose"), "Used as", "Changing either stocks the room afresh",
              known ? area->purpose : "", .items = purposes.items, .item_count = purposes.count,
              .beside = true);
}

static void add_contents(const editor *self, app_controls *controls, app_form *form, int area) {
    const area_facts *facts = index_facts(self->scene.index, area);
    item_vec items = {0};
    for (thing_type type = THING_MONSTER; type <= THING_KEY; type++)
        VEC_EACH (lair_thing *, thing, facts->things)
            if ((*thing)->type == type)
                VEC_PUSH(
                    controls->memory, items,
                    (app_item){.id = FORMAT("thing %d", (*thing)->id),
                               (*thing)->name,
                               FORMAT("%s%s", scene_words(controls->memory, thing_type_names[type]),
                                      (*thing)->locked ? " · locked" : ""),
                               palette_picture(self, controls->memory, *thing)});
    VEC_EACH (lair_link *, link, facts->links) {
        const lair_area *beyond = lair_area_by_id(self->doc.lair, link_other_end(*link, area));
        VEC_PUSH(
            controls->memory, items,
            (app_item){
                .id = FORMAT("link %d", (*link)->id),
                selection_name(self, controls->memory, (editor_pick){PICK_LINK, (*link)->id}),
                FORMAT("To %s", beyond ? scene_title(controls->memory, beyond) : "the outside")});
    }
    ADD_FIELD(APP_GROUP, .label = "Contents and exits", .folded = true);
    ADD_FIELD(APP_LIST, "select", "Pick one to change it", .text = "", .items = items.items,
              .item_count = items.count, .height = 260);
}

static void describe_area(editor *self, app_controls *controls, app_form *form,
                          const char *prefix) {
    editor_scene *scene = &self->scene;
    const lair_area *area = lair_area_by_id(self->doc.lair, self->selected.id);
    add_fight(self, controls, form, area->id);
    if (self->table)
        ADD_FIELD(APP_TOGGLE, KEY("revealed"), "The players can see it",
                  .text = form_flag(table_is_revealed(self, area->id)));
    ADD_FIELD(APP_TEXT, KEY("name"), "Name", .text = area->name);
    if (area->kind == AREA_ROOM)
        add_room_type(self, controls, form, area, prefix);
    ADD_BUTTON("reroll", area->locked ? "Unlock and re-roll" : "Re-roll room",
               .help = "New contents and words. What you placed or wrote stays (Shift+R)");
    ADD_BUTTON("panel", "Add things…", "Open the palette", "add", .beside = true);
    ADD_FIELD(APP_TOGGLE, KEY("locked"), "Locked against re-rolls",
              .text = form_flag(area->locked));
    ADD_FIELD(APP_GROUP, .label = "Words");
    form_key_add_notes(controls, form, &area->notes, prefix,
                       (const char *[]){"read-aloud", "notes", NULL});
    if (!scene->entry || scene->entry->area != area->id)
        scene->entry = key_entry_build(&scene->memory, self->doc.lair, area->id);
    ADD_FIELD(APP_GROUP, .label = "Its entry in the key");
    add_section(controls, form, scene->entry, false);
    add_contents(self, controls, form, area->id);
    ADD_FIELD(APP_GROUP, .label = "Walls and floor", .folded = true);
    if (area->shape <= SHAPE_CAVE)
        controls_add_choice(controls, form,
                            (app_field){.key = KEY("shape"),
                                        .label = "Walls",
                                        .text = area_shape_names[area->shape]},
                            fields_wall_names);
    controls_add_choice(controls, form,
                        (app_field){.key = KEY("ground"),
                                    .label = "Floor",
                                    .text = area_ground_names[area->ground]},
                        area_ground_names);
    ADD_FIELD(APP_NUMBER, KEY("ceiling"), "Ceiling in feet", "0 is open to the sky",
              FORMAT("%d", area->ceiling), .high = MOST_FEET);
    ADD_BUTTON("delete", "Fill it in", "Turn all of it back into rock", .warning = true);
}

static void add_thing_particulars(app_controls *controls, app_form *form, const lair_thing *thing,
                                  const char *prefix) {
    if (thing->type == THING_MONSTER) {
        ADD_FIELD(APP_TEXT, KEY("label"), "Nickname", .text = thing->label ? thing->label : "");
        ADD_FIELD(APP_TOGGLE, KEY("hostile"), "Hostile", .text = form_flag(!thing->peaceful));
        ADD_FIELD(APP_TOGGLE, KEY("boss"), "The boss", .text = form_flag(thing->boss),
                  .beside = true);
    } else if (thing->type != THING_TRAP) {
        ADD_FIELD(APP_TEXT, KEY("name"), "Name", .text = thing->name);
    }
    if (thing->type == THING_TREASURE)
        ADD_FIELD(APP_NUMBER, KEY("gold"), "Worth in gold pieces",
                  .text = FORMAT("%d", thing->gold), .high = MOST_GOLD);
    if (thing->type == THING_LIGHT) {
        ADD_FIELD(APP_NUMBER, KEY("bright"), "Bright, in feet", .text = FORMAT("%d", thing->bright),
                  .high = MOST_FEET);
        ADD_FIELD(APP_NUMBER, KEY("dim"), "Then dim", .text = FORMAT("%d", thing->dim),
                  .high = MOST_FEET, .beside = true);
    }
    if (thing->type == THING_TREASURE || thing->type == THING_PROP)
        ADD_FIELD(APP_TOGGLE, KEY("hidden"), "Hidden from the players",
                  .text = form_flag(thing->hidden));
}

static void describe_thing(editor *self, app_controls *controls, app_form *form,
                           const char *prefix) {
    const lair_thing *thing = lair_thing_by_id(self->doc.lair, self->selected.id);
    ADD_FIELD(APP_PICTURE, "portrait", thing->name,
              .picture = palette_picture(self, controls->memory, thing), .height = 72);
    add_fight(self, controls, form, thing->area);
    ADD_BUTTON("turn", "Turn", "A quarter turn (T)", .disabled = thing->type == THING_MONSTER);
    ADD_BUTTON("duplicate", "Copy", "Another beside it (Ctrl+D)", .beside = true);
    ADD_BUTTON("delete", "Delete", "Take it off the map (Delete)", .beside = true);
    add_thing_particulars(controls, form, thing, prefix);
    ADD_FIELD(APP_TOGGLE, KEY("locked"), "Locked against re-rolls",
              .text = form_flag(thing->locked));
    ADD_FIELD(APP_LINES, KEY("note"), "Note in the key", .text = thing->note ? thing->note : "",
              .height = 80);
    const key_section *stats =
        thing->type == THING_MONSTER ? key_stat_block_build(controls->memory, thing->name) : NULL;
    if (stats) {
        ADD_FIELD(APP_GROUP, .label = "Stat block");
        add_section(controls, form, stats, true);
    }
}

static void add_keys(const editor *self, app_controls *controls, app_form *form,
                     const lair_link *link, const char *prefix) {
    const ucr_lair *lair = self->doc.lair;
    item_vec keys = {0};
    VEC_PUSH(controls->memory, keys, (app_item){.id = "0", "None: pick it or force it"});
    VEC_EACH (const lair_thing, thing, lair->things)
        if (thing->type == THING_KEY || thing->id == link->key)
            VEC_PUSH(controls->memory, keys,
                     (app_item){.id = FORMAT("%d", thing->id),
                                FORMAT("%s, in room %d", thing->name,
                                       lair_area_by_id(lair, thing->area)->number)});
    ADD_FIELD(APP_CHOICE, KEY("key"), "Its key", "The palette has more keys to put down",
              FORMAT("%d", link->key), .items = keys.items, .item_count = keys.count);
}

static void describe_link(editor *self, app_controls *controls, app_form *form,
                          const char *prefix) {
    const ucr_lair *lair = self->doc.lair;
    const lair_link *link = lair_link_by_id(lair, self->selected.id);
    const lair_area *from = lair_area_by_id(lair, link->from),
                    *to = lair_area_by_id(lair, link->to);
    bool vertical = link_is_vertical(link);
    ADD_FIELD(APP_NOTE, "ends",
              FORMAT("Between %s and %s.",
                     from ? scene_title(controls->memory, from) : "the outside",
                     to ? scene_title(controls->memory, to) : "the outside"));
    ADD_FIELD(APP_CHOICE, KEY("type"), "Kind", .text = link_type_names[link->type],
              .items = selection_link_kinds + (vertical ? LINK_STAIRS : 0),
              .item_count = vertical ? LINK_SHAFT + 1 - LINK_STAIRS : LINK_STAIRS);
    if (link->type == LINK_LOCKED)
        add_keys(self, controls, form, link, prefix);
    if (link->type == LINK_STAIRS)
        ADD_FIELD(APP_TOGGLE, KEY("spiral"), "Spiral", .text = form_flag(link->spiral));
    if (vertical)
        ADD_FIELD(APP_TOGGLE, KEY("hidden"), "Secret", .text = form_flag(link->hidden));
    if (!from || !to)
        ADD_FIELD(APP_TOGGLE, KEY("entrance"), "A way in on foot",
                  .text = form_flag(!link->no_entry));
    ADD_FIELD(APP_TEXT, KEY("label"), "Name", .text = link->label ? link->label : "");
    ADD_FIELD(APP_LINES, KEY("note"), "Note in the key",
              "A secret's clue, or another way past a lock", link->note ? link->note : "",
              .height = 80);
    ADD_BUTTON("delete", vertical ? "Remove it" : "Wall it up", .warning = true);
}

void form_selection_describe(editor *self, app_controls *controls) {
    editor_pick pick = self->selected;
    app_form *form =
        controls_form(controls, APP_RIGHT, selection_name(self, controls->memory, pick));
    ADD_BUTTON("select", "‹ All rooms", .help = "Back to the whole key (Escape)");
    if (pick.kind == PICK_AREA) {
        ADD_BUTTON("select", "Next room ›", "N, or Shift+N for the one before", "next",
                   .beside = true);
        describe_area(self, controls, form, FORMAT("area.%d.", pick.id));
    } else if (pick.kind == PICK_THING) {
        ADD_BUTTON("select", "Its room",
                   .text = FORMAT("area %d", lair_thing_by_id(self->doc.lair, pick.id)->area),
                   .beside = true);
        describe_thing(self, controls, form, FORMAT("thing.%d.", pick.id));
    } else {
        describe_link(self, controls, form, FORMAT("link.%d.", pick.id));
    }
}
