CREATE SEQUENCE public.miroir_epochs
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.miroir_events (
    table_id bigint NOT NULL,
    number integer NOT NULL,
    at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.miroir_schema (
    version integer NOT NULL
);
CREATE TABLE public.miroir_tables (
    id bigint NOT NULL,
    code text NOT NULL,
    started boolean NOT NULL,
    stored integer NOT NULL,
    changed_at bigint NOT NULL,
    epoch bigint DEFAULT 0 NOT NULL,
    held_at timestamp with time zone,
    is_class boolean DEFAULT false NOT NULL
)
WITH (fillfactor='80');
ALTER TABLE public.miroir_tables ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.miroir_tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.miroir_events VALUES (1, 1, 1798876964, '{"type":"opened","settings":{"rounds":1,"seats":4,"deck":"classic","countdown_ms":0,"patience_ms":30000},"seed":117475477538875715206811965111735184572,"cards":["...G./.GBB./R..BY/Y...R/.Y..R"]}');
INSERT INTO public.miroir_events VALUES (1, 2, 1798876964, '{"type":"joined","seat":0,"name":"Zoé","token_hash":"8664d386e692865673f46df6927ad726ed07165b0ab710572a4c974335ed2279"}');
INSERT INTO public.miroir_events VALUES (1, 3, 1798876964, '{"type":"joined","seat":1,"name":"明","token_hash":"f258d917fcd1fc973c58bf22ee4ca49c3fc006fb0d12739b5ff08ff20deb7518"}');
INSERT INTO public.miroir_events VALUES (1, 4, 1798876964, '{"type":"joined","seat":2,"name":"Bip","bot":"easy"}');
INSERT INTO public.miroir_events VALUES (2, 1, 1798876964, '{"type":"opened","settings":{"rounds":3,"seats":4,"deck":"standard","countdown_ms":0,"patience_ms":null},"seed":308451961689727689462463686887863184631,"cards":["..GRY/..GGY/...../.RB../Y..B.","B..BB/.G.../.YR.Y/..BRG/.....","GB..Y/.BYY./YRB../GG.Y./.B..."]}');
INSERT INTO public.miroir_events VALUES (2, 2, 1798876964, '{"type":"joined","seat":0,"name":"Player 0","token_hash":"37a8c317af4c4b3fef098a67b92f0c8661242c511ba1e59fdbfc07604979aa76"}');
INSERT INTO public.miroir_events VALUES (2, 3, 1798876964, '{"type":"joined","seat":1,"name":"Player 1","token_hash":"817d9bd0eb63aa4794fa33d2b6f1b1ba331952dc4a2ef2dd254e6893fbc87c1e"}');
INSERT INTO public.miroir_events VALUES (2, 4, 1798876964, '{"type":"started","first":0}');
INSERT INTO public.miroir_events VALUES (2, 5, 1798876964, '{"type":"flipped"}');
INSERT INTO public.miroir_events VALUES (2, 6, 1798876964, '{"type":"shown"}');
INSERT INTO public.miroir_events VALUES (2, 7, 1798876964, '{"type":"claimed","seat":0,"line":2,"reaction_ms":0}');
INSERT INTO public.miroir_events VALUES (2, 8, 1798876964, '{"type":"claimed","seat":1,"line":7,"reaction_ms":54}');
INSERT INTO public.miroir_events VALUES (2, 9, 1798876964, '{"type":"faced","seat":0,"facing":"NE"}');
INSERT INTO public.miroir_events VALUES (2, 10, 1798876964, '{"type":"faced","seat":1,"facing":"NW"}');
INSERT INTO public.miroir_events VALUES (2, 11, 1798876964, '{"type":"scored","results":[{"seat":0,"line":2,"facing":"NE","points":4,"reaction_ms":0,"by_lot":false},{"seat":1,"line":7,"facing":"NW","points":4,"reaction_ms":54,"by_lot":false}]}');
INSERT INTO public.miroir_events VALUES (2, 12, 1798876964, '{"type":"flipped"}');
INSERT INTO public.miroir_events VALUES (2, 13, 1798876964, '{"type":"shown"}');
INSERT INTO public.miroir_events VALUES (2, 14, 1798876964, '{"type":"claimed","seat":0,"line":5,"reaction_ms":0}');
INSERT INTO public.miroir_events VALUES (2, 15, 1798876964, '{"type":"faced","seat":0,"facing":"W"}');
INSERT INTO public.miroir_events VALUES (3, 1, 1798876964, '{"type":"opened","settings":{"rounds":2,"seats":4,"deck":"classic","countdown_ms":0,"patience_ms":null},"seed":158796681581155431749449042738399915546,"cards":["G.RY./GR..R/.BRYG/Y..Y./.RBRB","YB.B./.B.../.B.../RG..B/.R..R"]}');
INSERT INTO public.miroir_events VALUES (3, 2, 1798876964, '{"type":"joined","seat":0,"name":"Player 0","token_hash":"79dcd7306b1f8cb2d98a43e3f2cdcd631fd76dfbe8080c3a2fb41f5cc4986c8d"}');
INSERT INTO public.miroir_events VALUES (3, 3, 1798876964, '{"type":"joined","seat":1,"name":"Player 1","token_hash":"0ce8ace342ba1d1613ce3bcd8c16cee07d904ae8c3f2d008f87e6df4cb082d1f"}');
INSERT INTO public.miroir_events VALUES (3, 4, 1798876964, '{"type":"started","first":0}');
INSERT INTO public.miroir_events VALUES (3, 5, 1798876964, '{"type":"flipped"}');
INSERT INTO public.miroir_events VALUES (3, 6, 1798876964, '{"type":"shown"}');
INSERT INTO public.miroir_events VALUES (3, 7, 1798876964, '{"type":"claimed","seat":0,"line":2,"reaction_ms":2}');
INSERT INTO public.miroir_events VALUES (3, 8, 1798876964, '{"type":"claimed","seat":1,"line":7,"reaction_ms":58}');
INSERT INTO public.miroir_events VALUES (3, 9, 1798876964, '{"type":"faced","seat":0,"facing":"NE"}');
INSERT INTO public.miroir_events VALUES (3, 10, 1798876964, '{"type":"faced","seat":1,"facing":"NW"}');
INSERT INTO public.miroir_events VALUES (3, 11, 1798876964, '{"type":"scored","results":[{"seat":0,"line":2,"facing":"NE","points":3,"reaction_ms":2,"by_lot":false},{"seat":1,"line":7,"facing":"NW","points":5,"reaction_ms":58,"by_lot":false}]}');
INSERT INTO public.miroir_events VALUES (3, 12, 1798876964, '{"type":"flipped"}');
INSERT INTO public.miroir_events VALUES (3, 13, 1798876964, '{"type":"shown"}');
INSERT INTO public.miroir_events VALUES (3, 14, 1798876965, '{"type":"claimed","seat":0,"line":3,"reaction_ms":1}');
INSERT INTO public.miroir_events VALUES (3, 15, 1798876965, '{"type":"claimed","seat":1,"line":8,"reaction_ms":57}');
INSERT INTO public.miroir_events VALUES (3, 16, 1798876965, '{"type":"faced","seat":0,"facing":"NE"}');
INSERT INTO public.miroir_events VALUES (3, 17, 1798876965, '{"type":"faced","seat":1,"facing":"NW"}');
INSERT INTO public.miroir_events VALUES (3, 18, 1798876965, '{"type":"scored","results":[{"seat":0,"line":3,"facing":"NE","points":4,"reaction_ms":1,"by_lot":false},{"seat":1,"line":8,"facing":"NW","points":5,"reaction_ms":57,"by_lot":false}]}');
INSERT INTO public.miroir_events VALUES (4, 1, 1798876965, '{"type":"opened","settings":{"rounds":2,"seats":4,"deck":"classic","countdown_ms":0,"patience_ms":null},"seed":235861046983637938571997688098477586681,"cards":["YBYB./..GYB/B..YR/.B.RG/BRR.G","G..R./...../B..B./Y..Y./....."]}');
INSERT INTO public.miroir_events VALUES (4, 2, 1798876965, '{"type":"joined","seat":0,"name":"Player 0","token_hash":"79dcd7306b1f8cb2d98a43e3f2cdcd631fd76dfbe8080c3a2fb41f5cc4986c8d"}');
INSERT INTO public.miroir_events VALUES (4, 3, 1798876965, '{"type":"joined","seat":1,"name":"Player 1","token_hash":"0ce8ace342ba1d1613ce3bcd8c16cee07d904ae8c3f2d008f87e6df4cb082d1f"}');
INSERT INTO public.miroir_events VALUES (4, 4, 1798876965, '{"type":"hostchanged","seat":0}');
INSERT INTO public.miroir_events VALUES (4, 5, 1798876965, '{"type":"started","first":0}');
INSERT INTO public.miroir_events VALUES (3, 19, 1798876965, '{"type":"rematched","code":"C9TV7U4P"}');
INSERT INTO public.miroir_events VALUES (5, 1, 1798876965, '{"type":"class_opened","settings":{"title":"","pace":"led","kinds":["best"],"language":"en","made_up_names":false,"timer_ms":null},"teacher_hash":"0ed71d9b71fa7a0f60a2d5a9ca01eb6dd427cb7b66125b0ee6bd6728c2b7ee6b","puzzles":[{"kind":"best","level":1,"card":"...../..Y../...../.G.G./.....","answer":[{"line":11,"facing":"S"}],"mistakes":[{"name":"wrong_side","answer":[{"line":11,"facing":"N"}]},{"name":"yellow_forgotten","answer":[{"line":3,"facing":"SW"},{"line":7,"facing":"SE"},{"line":10,"facing":"S"}]},{"name":"image_forgotten","answer":[{"line":2,"facing":"SW"},{"line":8,"facing":"SE"}]}]},{"kind":"best","level":1,"card":".Y.G./...GY/...../...../.....","answer":[{"line":5,"facing":"E"}],"mistakes":[{"name":"wrong_side","answer":[{"line":5,"facing":"W"}]},{"name":"yellow_forgotten","answer":[{"line":1,"facing":"NE"},{"line":2,"facing":"NE"},{"line":3,"facing":"NE"},{"line":4,"facing":"E"},{"line":9,"facing":"NW"},{"line":11,"facing":"N"},{"line":12,"facing":"N"}]},{"name":"image_forgotten","answer":[{"line":6,"facing":"W"},{"line":6,"facing":"E"}]}]},{"kind":"best","level":1,"card":"...../...G./...../.Y.../...G.","answer":[{"line":5,"facing":"E"}],"mistakes":[{"name":"wrong_side","answer":[{"line":5,"facing":"W"}]},{"name":"yellow_forgotten","answer":[{"line":4,"facing":"E"},{"line":7,"facing":"SE"}]},{"name":"image_forgotten","answer":[{"line":1,"facing":"NE"}]}]}],"names":["Salamander","Flamingo","Saturn","Fox","Cheetah","Bamboo","Gecko","Pelican","Squirrel","Star","Stork","Hare","Tiger","Koala","Panda","Alpaca","Jaguar","Rocket","Zebra","Kangaroo","Hedgehog","Diamond","Dolphin","Neptune","Llama","Reindeer","Wolf","Badger","Albatross","Butterfly","Swan","Lion","Cactus","Penguin","Narwhal","Falcon","Bee","Gazelle","Heron","Puma","Jupiter","Leopard","Sunflower","Seahorse","Volcano","Otter","Unicorn","Swallow","Chameleon","Dragonfly","Lightning","Toucan","Phoenix","Owl","Dragon","Firefly","Galaxy","Orca","Bear","Puffin","Emerald","Comet","Ladybird","Panther","Eagle","Sapphire","Hummingbird","Antelope","Rainbow","Glacier","Lynx","Maple"]}');
INSERT INTO public.miroir_events VALUES (5, 2, 1798876965, '{"type":"class_joined","pupil":1,"name":"Léa","token_hash":"e9bc07de8e140b8c5d7a66c7bf3a045443b739372be1db56c25ffb17a73416fe"}');
INSERT INTO public.miroir_events VALUES (5, 3, 1798876965, '{"type":"class_joined","pupil":2,"name":"Léa 2","token_hash":"f39615b5b0eb56a88280783881a3965349260105a87aecf82873ad3d04738aa8"}');
INSERT INTO public.miroir_events VALUES (5, 4, 1798876965, '{"type":"class_joined","pupil":3,"name":"明","token_hash":"de69d35cb0580a12b3316c403efcbc86e1de138c10e7f8520397796187f42e5f"}');
INSERT INTO public.miroir_events VALUES (5, 5, 1798876965, '{"type":"class_asked","number":1}');
INSERT INTO public.miroir_events VALUES (5, 6, 1798876965, '{"type":"class_answered","pupil":1,"number":1,"answer":[{"line":1,"facing":"NE"}]}');
INSERT INTO public.miroir_events VALUES (5, 7, 1798876965, '{"type":"class_answered","pupil":2,"number":1,"answer":[{"line":2,"facing":"NE"}]}');
INSERT INTO public.miroir_events VALUES (5, 8, 1798876965, '{"type":"class_answered","pupil":3,"number":1,"answer":[{"line":3,"facing":"NE"}]}');
INSERT INTO public.miroir_events VALUES (5, 9, 1798876965, '{"type":"class_revealed","number":1}');
INSERT INTO public.miroir_events VALUES (5, 10, 1798876965, '{"type":"class_asked","number":2}');
INSERT INTO public.miroir_events VALUES (5, 11, 1798876965, '{"type":"class_answered","pupil":1,"number":2,"answer":[{"line":5,"facing":"W"}]}');
INSERT INTO public.miroir_events VALUES (6, 2, 1798876965, '{"type":"class_joined","pupil":1,"name":"Misspelt","token_hash":"3b908f4137cdf16a5bc8f188ed82c652e2fa39895e340d4be234a733ffa5580b"}');
INSERT INTO public.miroir_events VALUES (6, 3, 1798876965, '{"type":"class_joined","pupil":2,"name":"Barnaby","token_hash":"38b71bb543d4ecba9089c53ab5405afc0f649a105ae170fc092b0d416c4fded3"}');
INSERT INTO public.miroir_events VALUES (6, 4, 1798876965, '{"type":"class_joined","pupil":3,"name":"Cornelia","token_hash":"000735f6a1f953d5747586e5a3dac36e00e45a7f3061fd5883f12a3a82f2cae0"}');
INSERT INTO public.miroir_events VALUES (6, 5, 1798876965, '{"type":"class_joined","pupil":4,"name":"Otherdevice","token_hash":"65c53a6cbafa11ad505b33fa343be03d25ec1d30ed89dc690d36a26d05997594"}');
INSERT INTO public.miroir_events VALUES (6, 6, 1798876965, '{"type":"class_joined","pupil":5,"name":"Intruder","token_hash":"18a736e5f41b0b8d64067275f348ee6a5a8361b33f61a685293f486a3c4a7a4c"}');
INSERT INTO public.miroir_events VALUES (6, 7, 1798876965, '{"type":"class_joined","pupil":6,"name":"Intruderagain","token_hash":"ed2271d683bb6986be6f06589f960898d20bf6a008d3e21a974a4cdae5b24df8"}');
INSERT INTO public.miroir_events VALUES (6, 8, 1798876965, '{"type":"class_answered","pupil":2,"number":1,"answer":[{"line":3,"facing":"NE"}]}');
INSERT INTO public.miroir_events VALUES (6, 9, 1798876965, '{"type":"class_answered","pupil":4,"number":2,"answer":[{"line":4,"facing":"W"}]}');
INSERT INTO public.miroir_events VALUES (6, 10, 1798876965, '{"type":"class_answered","pupil":5,"number":1,"answer":[{"line":11,"facing":"N"}]}');
INSERT INTO public.miroir_events VALUES (6, 11, 1798876965, '{"type":"class_answered","pupil":6,"number":2,"answer":[{"line":12,"facing":"N"}]}');
INSERT INTO public.miroir_events VALUES (6, 12, 1798876965, '{"type":"class_renamed","pupil":1,"name":"Rudeword"}');
INSERT INTO public.miroir_events VALUES (6, 13, 1798876965, '{"type":"class_renamed","pupil":1,"name":"Adélaïde"}');
INSERT INTO public.miroir_events VALUES (6, 14, 1798876965, '{"type":"class_moved","pupil":2,"token_hash":"65c53a6cbafa11ad505b33fa343be03d25ec1d30ed89dc690d36a26d05997594"}');
INSERT INTO public.miroir_events VALUES (6, 15, 1798876965, '{"type":"class_moved","pupil":5,"token_hash":"ed2271d683bb6986be6f06589f960898d20bf6a008d3e21a974a4cdae5b24df8"}');
INSERT INTO public.miroir_events VALUES (6, 16, 1798876965, '{"type":"class_removed","pupil":5}');
INSERT INTO public.miroir_events VALUES (6, 1, 1798876965, '{"type":"class_opened","settings":{"title":"","pace":"own","kinds":["best"],"language":"en","made_up_names":false,"timer_ms":null},"teacher_hash":"24412096939c111cba45c81776ff45bc527040bb80adf156841ea3f37fa50e05","puzzles":[{"kind":"best","level":1,"card":"...../..Y../...../.G.G./.....","answer":[{"line":11,"facing":"S"}],"mistakes":[{"name":"wrong_side","answer":[{"line":11,"facing":"N"}]},{"name":"yellow_forgotten","answer":[{"line":3,"facing":"SW"},{"line":7,"facing":"SE"},{"line":10,"facing":"S"}]},{"name":"image_forgotten","answer":[{"line":2,"facing":"SW"},{"line":8,"facing":"SE"}]}]},{"kind":"best","level":1,"card":".Y.G./...GY/...../...../.....","answer":[{"line":5,"facing":"E"}],"mistakes":[{"name":"wrong_side","answer":[{"line":5,"facing":"W"}]},{"name":"yellow_forgotten","answer":[{"line":1,"facing":"NE"},{"line":2,"facing":"NE"},{"line":3,"facing":"NE"},{"line":4,"facing":"E"},{"line":9,"facing":"NW"},{"line":11,"facing":"N"},{"line":12,"facing":"N"}]},{"name":"image_forgotten","answer":[{"line":6,"facing":"W"},{"line":6,"facing":"E"}]}]}],"names":["Sapphire","Tiger","Squirrel","Puma","Firefly","Dragon","Cactus","Salamander","Saturn","Glacier","Antelope","Badger","Penguin","Galaxy","Orca","Lion","Pelican","Hummingbird","Leopard","Heron","Jupiter","Otter","Flamingo","Panther","Gecko","Lynx","Sunflower","Phoenix","Alpaca","Swallow","Swan","Puffin","Kangaroo","Rocket","Wolf","Lightning","Fox","Seahorse","Bee","Hare","Llama","Narwhal","Bear","Comet","Dolphin","Panda","Owl","Jaguar","Toucan","Albatross","Reindeer","Volcano","Koala","Emerald","Falcon","Ladybird","Unicorn","Neptune","Bamboo","Eagle","Diamond","Chameleon","Hedgehog","Stork","Dragonfly","Gazelle","Butterfly","Zebra","Star","Rainbow","Maple","Cheetah"]}');
INSERT INTO public.miroir_schema VALUES (1);
INSERT INTO public.miroir_schema VALUES (2);
INSERT INTO public.miroir_tables OVERRIDING SYSTEM VALUE VALUES (1, 'FP4U7J2F', false, 4, 1798876964, 1, '2027-01-02 08:02:43.895467+00', false);
INSERT INTO public.miroir_tables OVERRIDING SYSTEM VALUE VALUES (2, 'KAAXNNC8', true, 15, 1798876964, 2, '2027-01-02 08:02:44.182237+00', false);
INSERT INTO public.miroir_tables OVERRIDING SYSTEM VALUE VALUES (3, 'DS83JK34', true, 19, 1798876965, 3, '2027-01-02 08:02:44.348919+00', false);
INSERT INTO public.miroir_tables OVERRIDING SYSTEM VALUE VALUES (4, 'C9TV7U4P', true, 5, 1798876965, 4, '2027-01-02 08:02:44.5232+00', false);
INSERT INTO public.miroir_tables OVERRIDING SYSTEM VALUE VALUES (5, 'U9JNUSHJ', true, 11, 1798876965, 5, '2027-01-02 08:02:44.608606+00', true);
INSERT INTO public.miroir_tables OVERRIDING SYSTEM VALUE VALUES (6, '423ZU68S', true, 16, 1798876965, 6, '2027-01-02 08:02:44.695735+00', true);
SELECT pg_catalog.setval('public.miroir_epochs', 6, true);
SELECT pg_catalog.setval('public.miroir_tables_id_seq', 6, true);
ALTER TABLE ONLY public.miroir_events
    ADD CONSTRAINT miroir_events_pkey PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.miroir_schema
    ADD CONSTRAINT miroir_schema_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.miroir_tables
    ADD CONSTRAINT miroir_tables_code_key UNIQUE (code);
ALTER TABLE ONLY public.miroir_tables
    ADD CONSTRAINT miroir_tables_pkey PRIMARY KEY (id);
CREATE INDEX miroir_classes ON public.miroir_tables USING btree (id) WHERE is_class;
CREATE INDEX miroir_lobbies ON public.miroir_tables USING btree (id) WHERE (NOT started);
ALTER TABLE ONLY public.miroir_events
    ADD CONSTRAINT miroir_events_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.miroir_tables(id) ON DELETE CASCADE;
