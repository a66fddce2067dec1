-- Creates, indexes, joins and aggregates 10,000 rows.
CREATE TABLE customer(id INTEGER PRIMARY KEY, name TEXT UNIQUE, region TEXT);
CREATE TABLE purchase(id INTEGER PRIMARY KEY, customer INTEGER, amount REAL, note TEXT);

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
INSERT INTO customer SELECT i, printf('customer %03d', i), char(65 + i % 7) FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
INSERT INTO purchase SELECT i, 1 + i * 7919 % 200, i * 104729 % 10007 / 8.0, hex(i * i) FROM n;
CREATE INDEX by_customer ON purchase(customer, amount);

SELECT count(*), sum(amount), avg(amount), min(note), max(note) FROM purchase;
SELECT region, count(*), round(avg(amount), 3), max(amount)
  FROM customer JOIN purchase ON purchase.customer = customer.id GROUP BY region ORDER BY region;
SELECT name, total, rank() OVER (ORDER BY total DESC)
  FROM (SELECT customer AS id, sum(amount) AS total FROM purchase GROUP BY 1) JOIN customer USING (id)
  ORDER BY total DESC, name LIMIT 5;
SELECT count(DISTINCT substr(note, 1, 6)) FROM purchase WHERE note LIKE '3_3%';

BEGIN;
DELETE FROM purchase WHERE id % 3 = 0;
UPDATE purchase SET amount = -amount WHERE customer BETWEEN 10 AND 20;
SELECT count(*), total(amount) FROM purchase;
ROLLBACK;
SELECT count(*), total(amount) FROM purchase;

SELECT date('2024-02-28', '+2 days'), json_extract('{"a":[1,2.5]}', '$.a[1]'), 1e300 * 10, 1 << 62;
PRAGMA integrity_check;
